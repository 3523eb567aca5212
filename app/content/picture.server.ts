import { createImageUrlBuilder } from '@sanity/image-url';
import type { Picture } from '../../schemas/sanity-types';
import type { AssetHost } from '../../server/content/source';

/** Where something starts and ends along one side of a picture, from 0 to 1. */
export type Span = [from: number, to: number];

/** A picture as the browser needs it. */
export interface PictureData {
  _type: 'picture';
  _key: string;
  /** Cropped as the editor chose. Add `&w=` for a width. */
  src: string;
  width: number;
  height: number;
  alt: string;
  caption?: string;
  /** The part of the cropped picture that the editor's circle marks. */
  hotspot?: { across: Span; down: Span };
  /** The CSS position that keeps the hotspot in view, in a frame of any shape that has room for it. */
  focus?: string;
}

function spanOf(middle: number, size: number | undefined, cropped: number, kept: number): Span {
  const within = (edge: number): number => Math.min(Math.max((edge - cropped) / kept, 0), 1);
  const half = Math.abs(Number(size) || 0) / 2;
  return [within(middle - half), within(middle + half)];
}

/**
 * CSS shares what a frame cuts off between the two sides in this proportion. Sharing it as the
 * margins around the hotspot are shared uses both up together; the hotspot's middle would not.
 */
function position([from, to]: Span): string {
  const margins = from + 1 - to;
  return `${margins > 0 ? Math.round((from / margins) * 1000) / 10 : 50}%`;
}

function hotspotOf({ hotspot, crop }: Picture): PictureData['hotspot'] {
  const { x, y, width, height } = hotspot ?? {};
  if (typeof x !== 'number' || typeof y !== 'number') return undefined;
  const { left = 0, right = 0, top = 0, bottom = 0 } = crop ?? {};
  const across = spanOf(x, width, left, 1 - left - right);
  const down = spanOf(y, height, top, 1 - top - bottom);
  // The Studio's circle starts around the whole picture, which says nothing about it.
  return [across, down].every(([from, to]) => to - from > 0.98) ? undefined : { across, down };
}

/** A stored picture's address, size and hotspot, or null when it has no usable asset. */
export function preparePicture(
  picture: Picture & { _key?: string },
  assets: AssetHost,
): PictureData | null {
  const size = /^image-\w+-(\d+)x(\d+)-\w+$/.exec(picture.asset?._ref ?? '');
  if (!size) return null;
  const { left = 0, right = 0, top = 0, bottom = 0 } = picture.crop ?? {};
  const width = Math.round(Number(size[1]) * (1 - left - right));
  const height = Math.round(Number(size[2]) * (1 - top - bottom));
  if (!(width > 0 && height > 0)) return null;

  const hotspot = hotspotOf(picture);
  const source = { asset: picture.asset, crop: { left, right, top, bottom } };
  return {
    _type: 'picture',
    _key: picture._key ?? '',
    src: createImageUrlBuilder(assets).image(source).auto('format').url(),
    width,
    height,
    alt: picture.alt ?? '',
    caption: picture.caption,
    ...(hotspot && { hotspot, focus: `${position(hotspot.across)} ${position(hotspot.down)}` }),
  };
}
