import { FOREST, LEAF, LIME } from '../colour';
import { cells, times, type Box, type Point } from '../geometry';
import { disc, polygon, rect, shape, svg, type Markup } from '../svg';

// The parts that a sketch of a section is made of, on a sheet of 120 by 80.

export const PAPER = '#f7f5ee';
export const WHITE = '#ffffff';
export const GREY = '#b4bfb6';
export const SKY = '#a9cdb4';

const sketch = (ground: string, ...parts: Markup[]): string =>
  svg([0, 0, 120, 80], rect([0, 0, 120, 80], ground), parts);
export const light = (...parts: Markup[]): string => sketch(PAPER, parts);
export const dark = (...parts: Markup[]): string => sketch(FOREST, parts);

export const bar = (x: number, y: number, width: number, fill = FOREST, height = 5): string =>
  rect([x, y, width, height], fill, height / 2);
export const text = (x: number, y: number, width: number, count: number, fill = GREY): Markup =>
  times(count, (row) =>
    bar(x, y + row * 5, row > 0 && row === count - 1 ? width * 0.6 : width, fill, 2),
  );
export const rule = (x: number, y: number, width: number, fill = GREY): string =>
  rect([x, y, width, 0.7], fill);
export const button = (x: number, y: number, fill = FOREST): string => bar(x, y, 20, fill, 7);
export const HEADING: string = bar(10, 10, 44);
/** What lies under the heading, cut into equal cells. */
export const grid = (
  columns: number,
  rows: number,
  draw: (cell: Box, index: number) => Markup,
): Markup => cells([10, 22, 100, 48], columns, rows, 4).map(draw);

/** Hills under a sun. */
export function view(box: Box, sky = SKY): Markup {
  const [x, y, width, height] = box;
  const at = (across: number, down: number): Point => [x + across * width, y + down * height];
  return [
    rect(box, sky),
    disc(at(0.76, 0.28), Math.min(width, height) * 0.12, LIME),
    polygon(
      [at(0, 0.8), at(0.3, 0.45), at(0.55, 0.75), at(0.72, 0.6), at(1, 0.85), at(1, 1), at(0, 1)],
      LEAF,
    ),
  ];
}

export const play = ([x, y]: Point): Markup => [
  disc([x, y], 9, LIME),
  polygon(
    [
      [x - 3, y - 5],
      [x + 5, y],
      [x - 3, y + 5],
    ],
    FOREST,
  ),
];
export const pin = (x: number, y: number, fill: string, hole: string): Markup => [
  shape(`M${x} ${y + 10}l-5-7a6 6 0 1 1 10 0Z`, fill),
  disc([x, y], 2.2, hole),
];
