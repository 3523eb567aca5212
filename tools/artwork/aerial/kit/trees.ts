import { leafy, shaded } from '../../colour';
import { cells, inset, polar, times, type Box, type Point } from '../../geometry';
import type { Random } from '../../random';
import { disc, type Markup } from '../../svg';
import { GROUND, raised } from './light';

const GREENS = ['#17493a', '#1c5c3e', '#256a47', '#2c7550', '#3b824d', '#4d9150'] as const;

/** Tells whether a tree of a given radius would be in the way at a point. */
export type Clearing = (point: Point, radius: number) => boolean;

export const around =
  (box: Box): Clearing =>
  ([x, y], radius) => {
    const [left, top, width, height] = inset(box, -radius * 0.7);
    return x > left && x < left + width && y > top && y < top + height;
  };

export const along =
  (course: Point[], width: number): Clearing =>
  ([x, y], radius) =>
    course.some(([px, py]) => Math.hypot(px - x, py - y) < width / 2 + radius * 0.7);

/** Three tiers of lobes, each smaller, lighter and nearer the sun than the one below. */
export function tree(
  random: Random,
  [x, y]: Point,
  radius: number,
  green: string = random.pick(GREENS),
): Markup {
  const tier = (shift: number, size: number, lobes: number, fill: string): Markup => {
    const middle: Point = [x - radius * shift * 0.8, y - radius * shift];
    const turn = random.between(0, 360);
    const rim = times(lobes, (lobe) => polar(size * 0.64, turn + (lobe * 360) / lobes, middle));
    return [
      disc(middle, size * 0.7, fill),
      rim.map((place) => disc(place, size * random.between(0.32, 0.44), fill)),
    ];
  };
  return [
    tier(0, radius, 9, shaded(green, 0.22)),
    tier(0.12, radius * 0.78, 7, leafy(green, 0.04)),
    tier(0.27, radius * 0.42, 5, leafy(green, 0.17)),
  ];
}

/** `count` trees in a line. */
export function avenue(
  random: Random,
  from: Point,
  to: Point,
  count: number,
  radius: number,
): Markup {
  return times(count, (index) => {
    const share = index / (count - 1);
    const place: Point = [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
    return tree(random, place, radius * random.between(0.85, 1.15));
  });
}

/** Woods in three storeys, everywhere but the clearings. `cover` runs from 0 (copses) to 1. */
export function woods(random: Random, cover: number, clearings: Clearing[]): Markup {
  const glades = random.noise();
  const storey = (columns: number, size: number): Markup =>
    cells(GROUND, columns, Math.round(columns * 0.88)).map(([x, y, width, height]) => {
      const place: Point = [x + random.between(0, width), y + random.between(0, height)];
      const radius = size * random.between(0.75, 1.25);
      const isGlade = glades(place[0] / 520, place[1] / 520) > cover * 2 - 1 - size / 300;
      if (isGlade || clearings.some((clearing) => clearing(place, radius))) return [];
      return tree(random, place, radius);
    });
  return [
    raised('middle', storey(46, 23)),
    raised('middle', storey(28, 33)),
    raised('high', storey(14, 44)),
  ];
}
