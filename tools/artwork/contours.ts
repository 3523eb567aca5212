import { contours } from 'd3-contour';
import { LIME } from './colour';
import { times, type Point } from './geometry';
import type { Random } from './random';
import { element, stroked, svg } from './svg';

const WIDTH = 1600;
const HEIGHT = 700;
const CELL = 8;
/** d3 closes each line along the edge of the grid, so that edge is kept out of view. */
const MARGIN = 64;
/** The distance between the points that are kept; curves make up for the rest. */
const SPACING = 26;

function thinned(ring: number[][]): Point[] {
  const points = ring.map(([x = 0, y = 0]): Point => [x * CELL - MARGIN, y * CELL - MARGIN]);
  const length = points.length * CELL * 0.8;
  const count = Math.max(8, Math.round(length / SPACING));
  // Points on even coordinates have whole midpoints, which keeps the file small.
  return points
    .filter((_, index) => (index * count) % points.length < count)
    .map(([x, y]) => [2 * Math.round(x / 2), 2 * Math.round(y / 2)]);
}

/** A closed curve through the midpoints of a ring's sides, each corner being a control point. */
function rounded(points: Point[]): string {
  const sides = points.map(([x, y], index): Point => {
    const [nextX, nextY] = points[(index + 1) % points.length] ?? [x, y];
    return [(x + nextX) / 2, (y + nextY) / 2];
  });
  const [start = [0, 0]] = sides.slice(-1);
  const [corner = start] = points;
  const steps = sides.map(([x, y], index) => {
    const [fromX, fromY] = sides[index - 1] ?? start;
    return `${x - fromX} ${y - fromY}`;
  });
  const control = `${corner[0] - start[0]} ${corner[1] - start[1]}`;
  const path = `M${start.join(' ')}q${control} ${steps[0]}t${steps.slice(1).join(' ')}`;
  return path.replaceAll(' -', '-');
}

/** Level lines of smooth noise. Every fourth is heavier, as on a survey map. */
export function contourLines(random: Random): string {
  const columns = (WIDTH + 2 * MARGIN) / CELL;
  const rows = Math.ceil((HEIGHT + 2 * MARGIN) / CELL);
  const noise = random.noise(2);
  const heights = times(columns * rows, (index) =>
    noise(((index % columns) * CELL) / 820, (Math.floor(index / columns) * CELL) / 700),
  );
  const levels = contours()
    .size([columns, rows])
    .thresholds(times(17, (index) => (index - 8) / 10))(heights);
  const paths = levels.map(({ coordinates }, index) => {
    const rings = coordinates.flat().filter((ring) => ring.length > 20);
    const d = rings.map((ring) => rounded(thinned(ring))).join('');
    return d && element('path', index % 4 === 0 ? { d, 'stroke-width': 1.8 } : { d });
  });
  const faint = { ...stroked(LIME, 1), 'stroke-opacity': 0.12 };
  return svg([0, 0, WIDTH, HEIGHT], element('g', faint, paths));
}
