export type Point = readonly [x: number, y: number];
export type Box = readonly [x: number, y: number, width: number, height: number];

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** Angles are in degrees, clockwise from the right, as in SVG. */
export function polar(radius: number, angle: number, [x, y]: Point = [0, 0]): Point {
  const radians = (angle * Math.PI) / 180;
  return [x + radius * Math.cos(radians), y + radius * Math.sin(radians)];
}

export const inset = ([x, y, width, height]: Box, by: number): Box => [
  x + by,
  y + by,
  width - 2 * by,
  height - 2 * by,
];

export const centre = ([x, y, width, height]: Box): Point => [x + width / 2, y + height / 2];

/** Cuts a box into equal cells, row by row. */
export function cells([x, y, width, height]: Box, columns: number, rows: number, gap = 0): Box[] {
  const across = (width + gap) / columns;
  const down = (height + gap) / rows;
  return times(columns * rows, (index) => [
    x + (index % columns) * across,
    y + Math.floor(index / columns) * down,
    across - gap,
    down - gap,
  ]);
}

/** Points every `step` along the curve `y = height(x)`. */
export function trace(from: number, to: number, height: (x: number) => number, step = 10): Point[] {
  return times(Math.ceil((to - from) / step) + 1, (index) => {
    const x = from + index * step;
    return [x, height(x)];
  });
}
