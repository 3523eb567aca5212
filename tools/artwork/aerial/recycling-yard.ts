import { LEAF, lit, shaded } from '../colour';
import { cells, centre, inset, times, type Box, type Point } from '../geometry';
import type { Random } from '../random';
import { at, disc, line, outline, rect, ring, type Markup } from '../svg';
import { shed, solarPanels, walled } from './kit/buildings';
import { apron, countryside, roads } from './kit/land';
import { fromAbove, gleam, raised, shade } from './kit/light';
import { AQUA, ASPHALT, CHARCOAL, CLAY, KERB, OCHRE, PANEL, STEEL, WHITE } from './kit/paints';
import { lorry, worker } from './kit/traffic';
import { around, woods } from './kit/trees';

const SITE: Box = [-620, -385, 1240, 770];
type Item = (random: Random) => Markup;

const circuitBoard: Item = (random) => [
  rect([-22, -15, 44, 30], random.pick(['#2f8a58', LEAF, '#4aa06a']), 2),
  line(
    [
      [-17, 9],
      [4, 9],
      [12, 1],
      [18, 1],
    ],
    OCHRE,
    1.3,
  ),
  rect([-15, -9, 13, 13], CHARCOAL),
  rect([4, -10, 12, 6], STEEL),
];
const screen: Item = (random) => [
  rect([-25, -17, 50, 34], random.pick([CHARCOAL, STEEL, WHITE]), 3),
  rect([-21, -13, 42, 25], lit(PANEL, random.between(0, 0.2))),
  line(
    [
      [-12, 7],
      [-2, -8],
    ],
    gleam(0.25),
    3,
  ),
];
const cableCoil: Item = (random) => {
  const copper = random.pick([CLAY, '#df965f', '#a95c3e']);
  return [9, 13, 17].map((radius) => [
    ring([0, 0], radius, shaded(copper, 0.35), 5),
    ring([0, 0], radius, copper, 2.6),
  ]);
};
const bottle: Item = (random) => [
  rect([-16, -6, 27, 12], random.pick([AQUA, '#a5d8d4', WHITE, '#7cc08c']), 5),
  rect([10, -3, 7, 6], random.pick([PANEL, CLAY, OCHRE]), 1),
  rect([-7, -6, 8, 12], gleam(0.6)),
];

function heap(random: Random, bay: Box, item: Item, count: number): Markup {
  const [x, y, width, height] = inset(bay, 36);
  return times(count, () => {
    const place: Point = [x + random.between(0, width), y + random.between(0, height)];
    return at(place, random.between(0, 360), item(random));
  });
}

const tyre = (place: Point): Markup => [
  disc(place, 16, '#15211f'),
  ring(place, 19, CHARCOAL, 14),
  ring(place, 24.5, ASPHALT, 3, '3 4'),
  ring(place, 14, '#4b5b56', 2),
];

function bale(random: Random, box: Box, colour: string): Markup {
  const [x, y, width, height] = inset(box, 6);
  const scraps = times(22, () =>
    at(
      [x + random.between(0, width), y + random.between(0, height)],
      random.between(0, 180),
      rect([-5, -2, 10, 4], random.pick([gleam(0.45), gleam(0.25), shade(0.16)]), 1),
    ),
  );
  const straps = cells(box, 3, 1)
    .map(centre)
    .map(([cx]) => rect([cx - 0.7, box[1], 1.4, box[3]], shade(0.45)));
  return [rect(box, colour, 5), scraps, straps];
}

function forklift(random: Random, place: Point, angle: number): Markup {
  return at(
    place,
    angle,
    rect([-18, -19, 38, 38], CHARCOAL, 4),
    rect([-28, -15, 50, 30], OCHRE, 7),
    rect([-12, -11, 24, 22], CHARCOAL, 3),
    bale(random, [26, -20, 44, 40], AQUA),
  );
}

/** Boards, screens, cable and bottles each in a bay, with tyres and bales across the lane. */
export function recyclingYard(random: Random): string {
  const kinds = [circuitBoard, screen, cableCoil, bottle];
  const bays = kinds.map((item, index) => ({
    item,
    bay: [-585 + index * 192, -350, 196, 250] as const,
  }));
  const tyres = cells([-580, 125, 400, 228], 7, 4).map(centre);
  const stacks = [AQUA, '#c9a26b', '#dfe3d6', '#6fae7c'].flatMap((colour, index) =>
    cells([-130 + index * 140, 125, 122, 226], 2, 4, 6).map((box) => bale(random, box, colour)),
  );
  const load = cells([-58, -16, 88, 32], 3, 1, 2).map((box) => bale(random, box, '#c9a26b'));
  return fromAbove(
    -11,
    countryside(random),
    apron(SITE),
    roads(92, [
      [-1020, 22],
      [1020, 22],
    ]),
    outline([-592, 112, 424, 254], OCHRE, 3, 8),
    outline([-144, 112, 570, 254], OCHRE, 3, 8),
    raised(
      'middle',
      bays.map(({ bay }) => walled(bay, KERB)),
    ),
    times(2, () =>
      raised(
        'low',
        bays.map(({ bay, item }) => heap(random, bay, item, item === bottle ? 70 : 22)),
      ),
    ),
    raised(
      'low',
      tyres.map(tyre),
      lorry([-300, -2], 0, CLAY, load),
      lorry([470, 46], 180, LEAF),
      forklift(random, [70, 52], 35),
      worker([-420, -68], -80),
      worker([130, -66], -110),
      worker([-160, 92], 130),
    ),
    raised(
      'middle',
      tyres.map(([x, y]) => (random.chance(0.45) ? tyre([x - 4, y - 5]) : [])),
      stacks,
      [CLAY, OCHRE, PANEL].map((colour, index) => shed([458, 125 + index * 79, 132, 68], colour)),
    ),
    raised('high', shed([230, -350, 356, 280], '#4f9a82')),
    raised('low', solarPanels(random, [254, -186, 308, 92], 10, 2)),
    woods(random, 0.82, [around(SITE), around([-1020, -35, 2040, 114])]),
  );
}
