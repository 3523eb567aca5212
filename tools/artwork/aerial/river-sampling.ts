import { lit, shaded } from '../colour';
import { cells, centre, polar, times, trace, type Point } from '../geometry';
import type { Random } from '../random';
import { at, disc, line, rect, ring, scaled, shape, stroke, type Markup } from '../svg';
import { house, solarPanels } from './kit/buildings';
import { countryside, river, track } from './kit/land';
import { fromAbove, gleam, raised, shade } from './kit/light';
import { AQUA, CHARCOAL, CLAY, OCHRE, PANEL, SAND, STEEL, WHITE } from './kit/paints';
import { car, worker } from './kit/traffic';
import { along, around, woods } from './kit/trees';

const WIDTH = 520;
const midstream = (x: number): number => 90 + 85 * Math.sin(x / 380 + 0.3);

const ripples = (place: Point): Markup =>
  [22, 42, 66, 94].map((radius) => ring(place, radius, gleam(0.62 - radius / 190), 3));

const sampleCrate = (place: Point): Markup =>
  at(
    place,
    0,
    rect([-15, -11, 30, 22], PANEL, 3),
    cells([-13, -9, 26, 18], 3, 2).map((slot) => [
      disc(centre(slot), 3.7, WHITE),
      disc(centre(slot), 2, AQUA),
    ]),
  );

const boat = (): Markup => [
  shape('M-70-26H10Q58-24 84 0Q58 24 10 26H-70Q-76 0-70-26Z', WHITE),
  shape('M-64-20H10Q50-19 72 0Q50 19 10 20H-64Z', CLAY),
  [-50, 40].map((x) => rect([x, -17, 11, 34], '#ecd3a2', 1)),
  rect([-86, -7, 20, 14], CHARCOAL, 4),
  line(
    [
      [16, 14],
      [26, 66],
    ],
    WHITE,
    2,
  ),
  disc([26, 66], 5, WHITE),
  sampleCrate([-14, 0]),
  worker([-44, 0], 0, OCHRE),
  worker([18, 2], 80, OCHRE),
];

function reeds(random: Random, place: Point): Markup {
  return times(16, () =>
    line(
      [place, polar(random.between(12, 28), random.between(0, 360), place)],
      random.pick(['#5f9c55', '#3b824d', '#8dba62']),
      2.6,
    ),
  );
}

function boulder(random: Random, place: Point): Markup {
  const stone = random.pick([STEEL, '#cfcbb6', '#9caba3']);
  return at(
    place,
    random.between(-40, 40),
    scaled(
      random.between(0.4, 1.2),
      shape('M-16-4-7-13 9-12 17 0 10 12-9 12Z', shaded(stone, 0.2)),
      shape('M-16-4-7-13 9-12 10 1-6 5Z', lit(stone, 0.2)),
    ),
  );
}

/** Samples are taken from a jetty and a boat, with a monitoring buoy between them. */
export function riverSampling(random: Random): string {
  const course = trace(-1020, 1020, midstream);
  const shore = (): Point => {
    const x = random.pick([-700, -480, 120, 420, 680]) + random.between(-90, 90);
    return [x, midstream(x) + random.pick([-1, 1]) * WIDTH * random.between(0.46, 0.55)];
  };
  const planks = [...cells([-262, -290, 76, 290], 1, 20, 2), ...cells([-310, 0, 172, 86], 1, 6, 2)];
  const afloat = (...parts: Markup[]): Markup => at([300, 130], -14, scaled(1.9, parts));
  return fromAbove(
    -15,
    countryside(random),
    track(
      [
        [-60, -900],
        [-60, -480],
        [-130, -330],
      ],
      60,
    ),
    rect([-465, -410, 495, 290], SAND, 70),
    river(random, course, WIDTH),
    ripples([-176, 190]),
    ripples([30, 10]),
    afloat(
      [1, -1].map((side) =>
        stroke(`M70 ${side * 12}Q10 ${side * 44}-130 ${side * 52}`, gleam(0.3), 2),
      ),
      times(70, () =>
        disc(
          [random.between(-150, -84), random.between(-9, 9)],
          random.between(0.6, 2.2),
          gleam(0.45),
        ),
      ),
      at([26, 66], 0, scaled(0.4, ripples([0, 0]))),
    ),
    raised(
      'low',
      times(44, () => boulder(random, shore())),
      times(46, () => reeds(random, shore())),
    ),
    raised(
      'middle',
      rect([-254, -286, 60, 340], '#8a6c48'),
      planks.map((plank) => rect(plank, lit('#c39c68', random.between(0, 0.3)), 1)),
      afloat(boat()),
      disc([30, 10], 27, OCHRE),
      ring([30, 10], 21, shade(0.18), 2),
      solarPanels(random, [17, 0, 26, 20], 2, 1),
      house([-428, -376, 140, 96], CLAY),
      at([-70, -300], 0, scaled(2.3, car([0, 0], 150, WHITE))),
    ),
    raised(
      'low',
      line(
        [
          [-190, 76],
          [-176, 190],
        ],
        WHITE,
        4,
      ),
      disc([-176, 190], 10, WHITE),
      at(
        [-224, 40],
        0,
        scaled(2, worker([14, 6], 82), sampleCrate([-22, 4]), worker([0, -62], 90)),
      ),
    ),
    woods(random, 0.8, [
      along(course, WIDTH * 1.14),
      around([-440, -400, 470, 260]),
      around([-120, -900, 100, 520]),
    ]),
  );
}
