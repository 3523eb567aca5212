import type { Box, Point } from './geometry';

/** Nested lists are flattened in order, so a drawing can be written as a list of its parts. */
export type Markup = string | readonly Markup[];
type Attributes = Record<string, string | number>;

const join = (markup: Markup): string =>
  typeof markup === 'string' ? markup : markup.map(join).join('');
const short = (value: string | number): string | number =>
  typeof value === 'number' ? Math.round(value * 100) / 100 : value;
const listed = (points: readonly Point[]): string => points.flat().map(short).join(' ');

export function element(name: string, attributes: Attributes, ...children: Markup[]): string {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${short(value)}"`);
  const start = `<${name}${pairs.join('')}`;
  return children.length > 0 ? `${start}>${join(children)}</${name}>` : `${start}/>`;
}

export function svg(view: Box, ...children: Markup[]): string {
  const [, , width, height] = view;
  const root = { xmlns: 'http://www.w3.org/2000/svg', width, height, viewBox: view.join(' ') };
  return `${element('svg', root, children)}\n`;
}

export const stroked = (stroke: string, width: number): Attributes => ({
  fill: 'none',
  stroke,
  'stroke-width': width,
  'stroke-linecap': 'round',
  'stroke-linejoin': 'round',
});

export const rect = ([x, y, width, height]: Box, fill: string, rx = 0): string =>
  element('rect', { x, y, width, height, rx, fill });

export const outline = ([x, y, width, height]: Box, stroke: string, line: number, rx = 0): string =>
  element('rect', { x, y, width, height, rx, ...stroked(stroke, line) });

export const disc = ([cx, cy]: Point, r: number, fill: string): string =>
  element('circle', { cx, cy, r, fill });

export const ring = (
  [cx, cy]: Point,
  r: number,
  stroke: string,
  width: number,
  dash = '',
): string => element('circle', { cx, cy, r, ...stroked(stroke, width), ...dashed(dash) });

export const line = (points: readonly Point[], stroke: string, width: number, dash = ''): string =>
  element('polyline', { points: listed(points), ...stroked(stroke, width), ...dashed(dash) });

const dashed = (dash: string): Attributes =>
  dash ? { 'stroke-dasharray': dash, 'stroke-linecap': 'butt' } : {};

export const polygon = (points: readonly Point[], fill: string): string =>
  element('polygon', { points: listed(points), fill });

export const shape = (d: string, fill: string): string => element('path', { d, fill });

export const stroke = (d: string, colour: string, width: number): string =>
  element('path', { d, ...stroked(colour, width) });

/** Moves parts drawn around the origin to a place, turned by `angle` degrees. */
export const at = (place: Point, angle: number, ...children: Markup[]): string =>
  element('g', { transform: `translate(${listed([place])}) rotate(${short(angle)})` }, children);

export const scaled = (factor: number, ...children: Markup[]): string =>
  element('g', { transform: `scale(${short(factor)})` }, children);

/** A six-digit colour with an opacity: far cheaper to render than a translucent group. */
export const sheer = (hex: string, opacity: number): string =>
  hex +
  Math.round(opacity * 255)
    .toString(16)
    .padStart(2, '0');
