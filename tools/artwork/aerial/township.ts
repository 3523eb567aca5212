import { cells, centre, inset, type Box, type Point } from '../geometry';
import type { Random } from '../random';
import { disc, line, outline, rect, ring, type Markup } from '../svg';
import { house, solarPanels, tank, walled } from './kit/buildings';
import { countryside, lawn, pond, roads } from './kit/land';
import { fromAbove, gleam, longShadow, raised } from './kit/light';
import { AQUA, CLAY, CONCRETE, OCHRE, PANEL, STEEL, WHITE } from './kit/paints';
import { car } from './kit/traffic';
import { around, avenue, tree, woods } from './kit/trees';
import { clarifier } from './kit/water-works';

const ESTATE: Box = [-700, -470, 1400, 950];
const LOWER_STREET = 268;
const TOWERS = cells([-640, -430, 1280, 170], 5, 1, 84);
const PLOTS = [-680, 350]
  .flatMap((x) => cells([x, -135, 330, 350], 3, 3, 8))
  .concat(cells([-680, 310, 1360, 140], 11, 1, 8));

function towerRoof(random: Random, [x, y, width, height]: Box): Markup {
  return [
    solarPanels(random, [x + 20, y + 20, width - 40, 56], 6, 2),
    rect([x + 20, y + height - 72, 62, 50], WHITE, 2),
    [36, 76].map((offset) =>
      tank([x + width - offset, y + height - 46], 16, offset > 40 ? STEEL : AQUA),
    ),
  ];
}

function tower(box: Box): Markup {
  const balconies = cells([box[0] + 14, box[1] - 12, box[2] - 28, box[3] + 24], 3, 1, 18);
  return [balconies.map((stack) => rect(stack, '#dba57c', 3)), walled(box, '#e0dfd0', 8)];
}

function villa(random: Random, [x, y]: Box): Markup {
  const tiles = random.pick([CLAY, CLAY, '#d98f60', '#b9654a', '#e5dcc3']);
  return [
    house([x + random.pick([12, 42]), y + 44, 44, 42], tiles),
    house([x + 10, y + 14, 80, 52], tiles),
  ];
}

/** Runs from under the house towards the lower street. */
function driveway([x, y, , height]: Box): Markup {
  const street = y > LOWER_STREET ? y - 16 : y + height + 8;
  return rect([x + 38, Math.min(street, y + 40), 22, Math.abs(street - y - 40)], CONCRETE);
}

function park(random: Random): Markup {
  const court: Box = [105, 80, 150, 100];
  return [
    lawn([-275, -150, 550, 380]),
    outline([-248, -122, 330, 322], CONCRETE, 13, 120),
    line(
      [
        [82, 35],
        [275, 35],
      ],
      CONCRETE,
      13,
    ),
    pond(random, [-84, 40], 112, 104),
    [9, 19, 31].map((radius) => ring([-84, 40], radius, gleam(0.8 - radius / 55), 3)),
    disc([-84, 40], 5, WHITE),
    rect(inset(court, -8), CLAY, 5),
    rect(court, '#3f8a6c'),
    cells(inset(court, 8), 2, 1).map((half) => outline(half, WHITE, 2)),
    ring(centre(court), 17, WHITE, 2),
    rect([100, -146, 170, 160], CONCRETE, 10),
    cells([112, -62, 146, 66], 3, 1, 4).map((basin) => walled(basin, AQUA, 5)),
  ];
}

/** Flats and villas around a park, with the estate's own sewage plant beside it. */
export function township(random: Random): string {
  const streets = [-190, LOWER_STREET].map((y): Point[] => [
    [-1020, y],
    [1020, y],
  ]);
  const lanes = [-312, 312].map((x): Point[] => [
    [x, -190],
    [x, LOWER_STREET],
  ]);
  const corners: Point[] = [
    [-246, -120],
    [-246, 202],
    [64, 204],
    [62, -124],
  ];
  return fromAbove(
    -12,
    countryside(random),
    rect(ESTATE, '#b4d08a', 30),
    roads(42, ...streets, ...lanes),
    park(random),
    PLOTS.map(lawn),
    PLOTS.map(driveway),
    TOWERS.map((box) => rect(inset(box, -26), CONCRETE, 12)),
    TOWERS.map((box) => longShadow(box, 62)),
    raised(
      'low',
      [-600, -150, 230, 560].map((x) => car([x, -200], 0, random.pick([WHITE, OCHRE, CLAY]))),
      [-480, -40, 430].map((x) => car([x, 278], 180, random.pick([WHITE, AQUA, PANEL]))),
      car([322, 60], 90, WHITE),
      [146, 222].map((x) => clarifier([x, -106], 33, '#449fa1', x)),
    ),
    raised(
      'middle',
      PLOTS.map((plot) => villa(random, plot)),
      TOWERS.map(tower),
    ),
    raised(
      'low',
      TOWERS.map((box) => towerRoof(random, box)),
    ),
    raised(
      'middle',
      PLOTS.map(([x, y, width, height]) =>
        tree(random, [x + width - 10, y + height - 14], random.between(13, 21)),
      ),
      corners.map((corner) => tree(random, corner, 27)),
      TOWERS.slice(1).map(([x]) => avenue(random, [x - 42, -440], [x - 42, -250], 5, 20)),
    ),
    woods(random, 0.85, [
      around(ESTATE),
      around([-1020, -220, 2040, 60]),
      around([-1020, 238, 2040, 60]),
    ]),
  );
}
