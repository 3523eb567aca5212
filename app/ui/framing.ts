import type { CSSProperties } from 'react';
import type { PictureData, Span } from '~/content/picture.server';

/** The position that brings a span as near to the middle of the part shown as the edges allow. */
function centred([from, to]: Span, shown: number): string {
  const start = shown < 1 ? ((from + to) / 2 - shown / 2) / (1 - shown) : 0.5;
  return `${Math.round(Math.min(Math.max(start, 0), 1) * 1000) / 10}%`;
}

/** A frame's width over its height, or 'varies' when that depends on the screen. */
export type Ratio = number | 'varies';

/** How a picture lies in a frame that it covers. */
export function framing(picture: PictureData, ratio?: Ratio): CSSProperties | undefined {
  const { width, height, hotspot, focus } = picture;
  // With nothing to go by, an upright picture keeps its top, which is where a head would be.
  if (!hotspot) return ratio && height >= width ? { objectPosition: '50% 0%' } : undefined;
  if (typeof ratio !== 'number') return { objectPosition: focus };

  const { across, down } = hotspot;
  const [shownAcross, shownDown] = [(ratio * height) / width, width / height / ratio];
  const fits = across[1] - across[0] <= shownAcross && down[1] - down[0] <= shownDown;
  // Margins are better than half a face. A wide view in a wide frame can spare its edges.
  if (!fits && !(width > height && ratio > 1)) return { objectFit: 'contain' };
  return { objectPosition: `${centred(across, shownAcross)} ${centred(down, shownDown)}` };
}
