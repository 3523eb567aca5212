import type { Region } from 'sharp';
import { badRequest } from '../api-error';
import { LIMITS } from '../limits';
import type { ImageOptions } from './image-options';

export interface Size {
  width: number;
  height: number;
}

/** Which part of the original to take, how large to draw it, and the canvas to centre it on. */
export interface Geometry {
  region: Region;
  picture: Size;
  canvas: Size;
}

const clamp = (value: number, min: number, max: number): number =>
  Math.min(Math.max(value, min), max);

const scaled = ({ width, height }: Size, factor: number): Size => ({
  width: Math.max(1, Math.round(width * factor)),
  height: Math.max(1, Math.round(height * factor)),
});

/** The factor that makes `size` just fit inside `box`. */
const fitting = (size: Size, box: Size): number =>
  Math.min(box.width / size.width, box.height / size.height);

export function geometryOf(original: Size, options: ImageOptions): Geometry {
  const { fit = 'clip', dpr = 1, w, h } = options;
  let region = regionOf(original, options.rect);

  const ratio = region.width / region.height;
  const asked = {
    width: w ?? (h ? h * ratio : region.width),
    height: h ?? (w ? w / ratio : region.height),
  };
  const largest = {
    width: Math.min((options['max-w'] ?? Infinity) * dpr, LIMITS.renditionSide),
    height: Math.min((options['max-h'] ?? Infinity) * dpr, LIMITS.renditionSide),
  };
  const factor = Math.min(dpr, fitting(asked, largest));
  const exact = { width: asked.width * factor, height: asked.height * factor };
  const box = scaled(exact, 1);

  if (fit === 'crop' || fit === 'min') region = cropped(region, exact, focusOf(options));
  const mayEnlarge = !['max', 'min', 'fillmax'].includes(fit);
  const zoom = fitting(region, exact);
  const fillsBox = fit === 'scale' || fit === 'crop' || (fit === 'min' && zoom <= 1);
  const picture = fillsBox ? box : scaled(region, mayEnlarge ? zoom : Math.min(1, zoom));
  return { region, picture, canvas: fit === 'fill' || fit === 'fillmax' ? box : picture };
}

/** The image builder's rounding can put a rectangle a pixel over the edge, so it is trimmed. */
function regionOf({ width, height }: Size, rect: number[] = []): Region {
  const [x = 0, y = 0, across = width, down = height] = rect;
  const [left, top] = [Math.max(0, x), Math.max(0, y)];
  const size = {
    width: Math.min(x + across, width) - left,
    height: Math.min(y + down, height) - top,
  };
  if (size.width < 1 || size.height < 1)
    throw badRequest(`The rect lies outside the image, which is ${width} × ${height} pixels.`);
  return { left, top, ...size };
}

function focusOf({ crop = '', ...options }: ImageOptions): { x: number; y: number } {
  const along = (start: string, end: string, point = 0.5): number =>
    crop.includes(start) ? 0 : crop.includes(end) ? 1 : point;
  return { x: along('left', 'right', options['fp-x']), y: along('top', 'bottom', options['fp-y']) };
}

/** The largest part of `region` with the proportions of `shape`, as near `focus` as it can be. */
function cropped(region: Region, shape: Size, focus: { x: number; y: number }): Region {
  const { width, height } = scaled(shape, fitting(shape, region));
  const offset = (whole: number, part: number, point: number): number =>
    clamp(Math.round(whole * point - part / 2), 0, whole - part);
  return {
    left: region.left + offset(region.width, width, focus.x),
    top: region.top + offset(region.height, height, focus.y),
    width,
    height,
  };
}
