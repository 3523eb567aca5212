import type { Box } from '../../geometry';
import { element, polygon, sheer, svg, type Markup } from '../../svg';

const SHADOW = '#08261d';
/** How far each height of thing throws its shadow. The sun is at the top left. */
const REACH = { low: 3, middle: 7, high: 13 };

/** The ground that a scene must cover to fill the picture once it is turned. */
export const GROUND: Box = [-1020, -900, 2040, 1800];

/**
 * A 1600 × 1280 picture with the origin at its centre, turned by up to 20 degrees.
 * A 16:9 crop keeps only 450 above and below the centre, so the subject belongs there.
 */
export function fromAbove(turn: number, ...layers: Markup[]): string {
  const region = { filterUnits: 'userSpaceOnUse', x: -1100, y: -1000, width: 2200, height: 2000 };
  const filters = Object.entries(REACH).map(([id, reach]) =>
    element(
      'filter',
      { id, ...region, 'color-interpolation-filters': 'sRGB' },
      element('feDropShadow', {
        dx: reach * 0.85,
        dy: reach * 1.1,
        stdDeviation: reach * 0.55,
        'flood-color': SHADOW,
        'flood-opacity': 0.38,
      }),
    ),
  );
  const scene = element('g', { transform: `rotate(${turn})` }, layers);
  return svg([-800, -640, 1600, 1280], filters, scene);
}

/** Gives a layer one soft shadow. Each use blurs the whole picture, so group what you can. */
export const raised = (height: keyof typeof REACH, ...parts: Markup[]): string =>
  element('g', { filter: `url(#${height})` }, parts);

export const shade = (opacity: number): string => sheer(SHADOW, opacity);
export const gleam = (opacity: number): string => sheer('#ffffff', opacity);

/** The long shadow of a tall block, which shows its height where a soft one cannot. */
export function longShadow([x, y, width, height]: Box, length: number): string {
  const [right, bottom, dx, dy] = [x + width, y + height, length * 0.77, length];
  return polygon(
    [
      [x, y],
      [right, y],
      [right + dx, y + dy],
      [right + dx, bottom + dy],
      [x + dx, bottom + dy],
      [x, bottom],
    ],
    shade(0.2),
  );
}
