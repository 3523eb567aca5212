import { FOREST, LEAF, leafy, LIME, lit } from '../colour';
import { cells, centre, times, type Point } from '../geometry';
import type { Random } from '../random';
import { at, disc, line, outline, rect, scaled, shape, stroke, type Markup } from '../svg';
import { beaker, conicalFlask, petriDish, sampleBottle, testTube } from './kit/glassware';
import { fromAbove, gleam, GROUND, raised, shade } from './kit/light';
import { AQUA, CHARCOAL, CLAY, CONCRETE, OCHRE, PANEL, STEEL, WATER, WHITE } from './kit/paints';

/** An indicator's colours, from acid to alkaline. */
const INDICATOR = [CLAY, OCHRE, '#b9d65f', '#5fae6c', AQUA, WATER] as const;

const report = (): Markup => [
  rect([-175, -240, 350, 480], '#c39c68', 16),
  rect([-155, -208, 310, 428], WHITE, 3),
  rect([-60, -252, 120, 56], STEEL, 10),
  rect([-34, -238, 68, 10], shade(0.3), 5),
  rect([-125, -166, 150, 15], FOREST, 3),
  rect([-125, -138, 210, 6], STEEL, 3),
  [96, 78, 84, 54, 40, 28].map((value, index) =>
    rect([-120 + index * 42, 14 - value, 28, value], index < 3 ? AQUA : LEAF, 3),
  ),
  line(
    [
      [-125, -96],
      [125, -96],
    ],
    CLAY,
    2.5,
    '8 6',
  ),
  line(
    [
      [-125, 16],
      [125, 16],
    ],
    STEEL,
    2,
  ),
  times(4, (row) =>
    at(
      [-125, 60 + row * 40],
      0,
      stroke('M2 0l7 8 13-16', LEAF, 4),
      rect([38, -3, 140 - (row % 2) * 36, 7], STEEL, 3),
      rect([212, -3, 38, 7], PANEL, 3),
    ),
  ),
];

const meter = (): Markup => [
  rect([-76, -125, 152, 250], OCHRE, 26),
  rect([-64, -113, 128, 226], WHITE, 18),
  rect([-50, -96, 100, 84], FOREST, 8),
  // The display reads 7.0.
  stroke('M-32-76h22v44M12-76h22v44H12ZM1-32h.1', LIME, 5),
  cells([-50, 6, 100, 88], 2, 2).map((key, index) => disc(centre(key), 16, index ? STEEL : LEAF)),
];

const pipette = (): Markup => [
  shape('M110-7 250-1v2L110 7Z', '#dcefe8'),
  rect([20, -10, 110, 20], STEEL, 5),
  rect([-176, -6, 50, 12], STEEL),
  rect([-188, -17, 18, 34], AQUA, 6),
  rect([-140, -22, 180, 44], WHITE, 18),
  rect([-134, -40, 22, 64], PANEL, 10),
  rect([-70, -9, 54, 18], CHARCOAL, 4),
];

function wellPlate(random: Random): Markup {
  const wells = cells([-136, -86, 272, 172], 8, 5).map((well, index) => [
    disc(centre(well), 14.5, STEEL),
    disc(
      centre(well),
      12.5,
      lit(index < 24 ? WATER : '#4d9150', (index % 8) / 10 + random.between(0, 0.1)),
    ),
  ]);
  return [rect([-150, -100, 300, 200], WHITE, 12), wells];
}

const leaf = (green: string): Markup => [
  shape('M0 0Q70-62 180 0Q70 62 0 0Z', green),
  shape('M0 0Q70-62 180 0Z', leafy(green, 0.2)),
  stroke('M-14 0H160M36 0l24-18M36 0l24 18M76 0l22-18M76 0l22 18', leafy(green, 0.5), 2),
];

function potPlant(random: Random, place: Point): Markup {
  const whorl = (count: number, size: number, green: string): Markup =>
    raised(
      'middle',
      times(count, (index) =>
        at(
          place,
          (index * 360) / count + size * 90 + random.between(-10, 10),
          scaled(size, leaf(green)),
        ),
      ),
    );
  return [whorl(9, 1.3, LEAF), whorl(7, 0.95, '#2c7550'), whorl(5, 0.55, '#4d9150')];
}

export function laboratoryBench(random: Random): string {
  const tray = [-560, -370, 720, 740] as const;
  return fromAbove(
    -9,
    rect(GROUND, '#c9dcc0'),
    cells(GROUND, 12, 10).map((tile) => outline(tile, gleam(0.35), 3)),
    raised('low', rect(tray, '#17503f', 30)),
    cells([-540, -350, 680, 700], 17, 17).map((square) => outline(square, gleam(0.04), 1.5)),
    raised(
      'middle',
      INDICATOR.map((liquid, index) =>
        testTube([-490 + index * 62, -310], liquid, random.between(60, 120)),
      ),
      conicalFlask(random, [5, -140], 6, AQUA),
      petriDish(random, [-430, 100], '#ecd58a', CLAY),
      petriDish(random, [-280, 245], '#b9d98f', LEAF),
      at([-15, 150], 0, wellPlate(random)),
      at([-62, 318], -3, scaled(0.8, pipette())),
      at([-500, 300], -24, scaled(0.62, leaf('#4d9150'))),
      at([400, -140], 7, report()),
      at([628, -110], 100, rect([-130, -8, 240, 16], PANEL, 8), shape('M106-7l28 7-28 7Z', STEEL)),
      at(
        [-60, -490],
        4,
        INDICATOR.map((colour, index) => [
          rect([index * 40 - 110, -64, 24, 140], WHITE, 2),
          rect([index * 40 - 110, -64, 24, 44], colour, 2),
        ]),
      ),
      petriDish(random, [-310, -500], '#e9b79a', WHITE),
      petriDish(random, [-90, 510], CONCRETE, '#7d5f40'),
      sampleBottle([-680, 40], -8, '#b9783c'),
      sampleBottle([-700, 300], 10, AQUA),
      sampleBottle([-380, 490], 78, WATER),
      at([290, 300], -6, meter()),
    ),
    raised(
      'high',
      beaker([520, 270], 88, AQUA),
      beaker([-245, 58], 52, OCHRE),
      beaker([160, 540], 64, '#b9d65f'),
      beaker([380, -520], 70, WATER),
    ),
    raised(
      'low',
      stroke('M278 176C270 120 400 130 420 190S450 240 470 250', CHARCOAL, 6),
      line(
        [
          [456, 242],
          [534, 280],
        ],
        PANEL,
        17,
      ),
    ),
    potPlant(random, [-720, -490]),
    potPlant(random, [670, 600]),
  );
}
