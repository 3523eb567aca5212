import { lit, shaded } from '../../colour';
import { cells, inset, polar, times, type Box, type Point } from '../../geometry';
import type { Random } from '../../random';
import { line, outline, polygon, rect, type Markup } from '../../svg';
import { gleam, GROUND, shade } from './light';
import { ASPHALT, CONCRETE, GRASS, KERB, SAND, WATER } from './paints';

export function field(random: Random, box: Box, colour: string): Markup {
  const spacing = random.between(11, 17);
  const furrows = random.chance(0.5)
    ? cells(inset(box, 5), Math.round(box[2] / spacing), 1, spacing * 0.65)
    : cells(inset(box, 5), 1, Math.round(box[3] / spacing), spacing * 0.65);
  return [rect(box, colour, 5), furrows.map((furrow) => rect(furrow, shaded(colour, 0.09), 2))];
}

/** A patchwork of green fields under the whole scene. */
export function countryside(random: Random): Markup {
  const plots = cells(GROUND, 7, 7, 8).map((plot) =>
    field(random, plot, random.pick([GRASS, '#8bb66c', '#b2cd84', '#c3d692', '#7fad68'])),
  );
  return [rect(GROUND, '#c5d89a'), plots];
}

/** A site's concrete floor, with its kerb and the joints between its slabs. */
export function apron(box: Box): Markup {
  const slabs = cells(inset(box, 8), Math.round(box[2] / 90), Math.round(box[3] / 90));
  return [
    rect(inset(box, -6), KERB, 28),
    rect(box, CONCRETE, 22),
    slabs.map((slab) => outline(slab, shade(0.022), 1.5)),
  ];
}

export function lawn(box: Box): Markup {
  const stripes = cells(inset(box, 8), Math.round(box[2] / 28), 1, 14);
  return [rect(box, GRASS, 12), stripes.map((stripe) => rect(stripe, gleam(0.1), 3))];
}

/** Each layer is drawn for all the roads at once, so that they merge at their junctions. */
export const roads = (width: number, ...routes: Point[][]): Markup => [
  routes.map((route) => line(route, CONCRETE, width + 16)),
  routes.map((route) => line(route, ASPHALT, width)),
  routes.map((route) => line(route, gleam(0.7), 2.5, '20 20')),
];

export const track = (route: Point[], width: number): Markup => [
  line(route, '#e8dfb8', width),
  line(route, '#cbcf98', width * 0.16),
];

/** From the shallows to the deep. */
const DEPTHS = ['#7dbcaa', '#55a3a0', '#45959a', WATER];

export function river(random: Random, course: Point[], width: number): Markup {
  const band = (reach: number, fill: string): string => {
    const edge = random.noise(2);
    const bank = (side: number): Point[] =>
      course.map(([x, y]) => [x, y + side * reach + width * 0.05 * edge(x / 330, side * 5)]);
    return polygon([...bank(-1), ...bank(1).reverse()], fill);
  };
  const ripples = times(Math.round(width / 3), () => {
    const start = Math.floor(random.between(0, course.length - 9));
    const offset = width * random.between(-0.36, 0.36);
    const stretch = course.slice(start, start + Math.round(random.between(3, 9)));
    return line(
      stretch.map(([x, y]) => [x, y + offset]),
      gleam(random.between(0.1, 0.28)),
      2.5,
    );
  });
  return [
    band(width * 0.56 + 10, SAND),
    DEPTHS.map((fill, depth) => band(width * (0.5 - 0.035 * depth * (depth + 0.6)), fill)),
    ripples,
  ];
}

export function pond(random: Random, [x, y]: Point, across: number, down: number): Markup {
  const noise = random.noise(2);
  const shore = (scale: number): Point[] =>
    times(120, (step) => {
      const [dx, dy] = polar(1, step * 3);
      const reach = scale * (1 + 0.2 * noise(dx * 0.6, dy * 0.6));
      return [x + dx * across * reach, y + dy * down * reach];
    });
  const ripples = times(Math.round(across / 12), () => {
    const [dx, dy] = polar(random.between(0.1, 0.66), random.between(0, 360));
    const ripple: Box = [x + dx * across - 14, y + dy * down, random.between(14, 40), 2.5];
    return rect(ripple, lit(WATER, 0.28), 1);
  });
  return [
    polygon(shore(1.09), SAND),
    DEPTHS.map((fill, depth) => polygon(shore(1 - 0.05 * depth * (depth + 0.5)), fill)),
    ripples,
  ];
}
