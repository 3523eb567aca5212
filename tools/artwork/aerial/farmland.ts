import { cells, centre, inset, polar, times, trace, type Box, type Point } from '../geometry';
import type { Random } from '../random';
import { at, disc, line, rect, shape, type Markup } from '../svg';
import { house, shed, solarPanels, tank } from './kit/buildings';
import { field, pond, track } from './kit/land';
import { fromAbove, GROUND, raised, shade } from './kit/light';
import { CLAY, GRASS, SAND, STEEL, WATER, WHITE } from './kit/paints';
import { car } from './kit/traffic';
import { along, avenue, tree, woods, type Clearing } from './kit/trees';

const CROPS = [
  GRASS,
  '#7fad68',
  '#b9d184',
  '#dfc978',
  '#5f9c5c',
  '#cfdc93',
  '#6aa565',
  '#86b56a',
] as const;
const RESERVOIR: Point = [-330, 90];
const TURBINES: Point[] = [
  [120, -80],
  [540, 80],
  [290, 370],
];

/** Halves a holding again and again, as inheritance does. */
function divide(random: Random, box: Box): Box[] {
  const [x, y, width, height] = box;
  if (width * height < random.between(36_000, 80_000)) return [inset(box, 4)];
  const share = random.between(0.38, 0.62);
  const parts: Box[] =
    width > height
      ? [
          [x, y, width * share, height],
          [x + width * share, y, width * (1 - share), height],
        ]
      : [
          [x, y, width, height * share],
          [x, y + height * share, width, height * (1 - share)],
        ];
  return parts.flatMap((part) => divide(random, part));
}

function hedgeOrOrchard(random: Random, plot: Box, isClear: Clearing): Markup {
  const [x, y, width, height] = plot;
  const isOrchard = random.chance(0.14);
  const places = isOrchard
    ? cells(inset(plot, 8), Math.round(width / 40), Math.round(height / 40)).map(centre)
    : times(random.chance(0.5) ? Math.round(width / 24) : 0, (index): Point => [
        x + index * 24,
        y - 4,
      ]);
  return places
    .filter((place) => !isClear(place, 14))
    .map((place) => tree(random, place, isOrchard ? 14 : random.between(11, 21)));
}

const rotor = (hub: Point, angle: number, fill: string): Markup =>
  [0, 120, 240].map((offset) =>
    at(hub, angle + offset, shape('M0-3.5 30-5 150-1.5v2.5L34 11 12 4H0Z', fill)),
  );

/** Seen a little from the side, since from straight above a turbine is only a line. */
function turbine(foot: Point, angle: number): Markup {
  const hub = polar(165, -78, foot);
  const shadow = polar(150, 40, foot);
  return [
    disc(foot, 26, SAND),
    line([foot, shadow], shade(0.2), 11),
    rotor(shadow, angle + 20, shade(0.18)),
    at(
      foot,
      12,
      shape('M-10 0-5-165H5L10 0a10 7 0 0 1-20 0Z', WHITE),
      shape('M3 6 1-165H5L10 0Z', '#ccd6cb'),
    ),
    at(hub, 12, rect([-8, -24, 16, 28], '#dde3d8', 6)),
    rotor(polar(4, 50, hub), angle, shade(0.25)),
    rotor(hub, angle, WHITE),
    disc(hub, 9, WHITE),
    disc(hub, 4, STEEL),
  ];
}

export function farmland(random: Random): string {
  const lane = trace(
    -1020,
    1020,
    (x) => -250 + 0.42 * x * (x > 0 ? Math.tanh(x / 200) : 0) + 24 * Math.sin(x / 190),
  );
  const stream = trace(-1020, -440, (x) => 130 - (x + 400) * 0.35 + 30 * Math.sin(x / 70));
  const fromReservoir = ([x, y]: Point): number =>
    Math.hypot((x - RESERVOIR[0]) / 300, (y - RESERVOIR[1]) / 205);
  const farmyard: Box = [-520, -440, 360, 160];
  const clearings = [
    along(lane, 30),
    along(stream, 36),
    along(TURBINES, 90),
    along(
      [
        [-440, -360],
        [-250, -360],
        [-30, 330],
        [80, 330],
      ],
      230,
    ),
  ];
  const isClear: Clearing = (place, radius) =>
    fromReservoir(place) < 1.2 || clearings.some((clearing) => clearing(place, radius));
  const isFarmed: Clearing = (place) =>
    Math.hypot(place[0], place[1] * 1.2) < 790 && (fromReservoir(place) > 1.5 || place[0] > -330);
  const plots = divide(random, GROUND);
  return fromAbove(
    -12,
    rect(GROUND, '#d5dea6'),
    plots.map((plot) => field(random, plot, random.pick(CROPS))),
    line(stream, SAND, 40),
    pond(random, RESERVOIR, 300, 205),
    line(stream, WATER, 22),
    track(lane, 28),
    rect(farmyard, SAND, 16),
    rect([-110, 250, 270, 180], '#cfdc93', 8),
    raised(
      'low',
      cells([-96, 264, 242, 152], 1, 4, 14).map((row) => solarPanels(random, row, 12, 1)),
      car([-90, -261], -6, WHITE),
      plots.map((plot) => hedgeOrOrchard(random, plot, isClear)),
    ),
    raised(
      'middle',
      house([-496, -416, 112, 70], CLAY),
      house([-470, -360, 60, 56], CLAY),
      shed([-360, -420, 130, 84], STEEL),
      [-400, -346].map((y) => tank([-196, y], 22)),
      avenue(random, [-530, -450], [-160, -450], 10, 24),
    ),
    woods(random, 0.62, [isClear, isFarmed]),
    TURBINES.map((foot, index) => turbine(foot, 22 + index * 22)),
  );
}
