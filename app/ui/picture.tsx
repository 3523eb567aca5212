import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { PictureData } from '~/content/prepare.server';
import { framing, type Ratio } from './framing';
import type { Styled } from './styled';

/** Few widths, shared by every picture, so that each is encoded once and then cached. */
const WIDTHS = [96, 400, 680, 900, 1200, 1600, 1920];

/** One address for a picture, where there can be no choice of widths. */
export const largest = ({ src, width }: PictureData, limit = 1920): string =>
  `${src}&w=${Math.min(limit, width)}`;

export interface PictureProps {
  picture?: PictureData | null;
  /** How wide it is shown, as in the `sizes` attribute. */
  sizes: string;
  /** For the one picture that is on screen when the page opens. */
  eager?: boolean;
  /** The same for a large one, which a phone is sent inside the page, at this width. */
  phoneWidth?: 680 | 1200;
  /** For a backdrop, or a picture whose card already says it all. */
  decorative?: boolean;
  /** The shape of the frame that crops it. In a fixed one, the hotspot is centred. */
  ratio?: Ratio;
  className?: string;
}

/** A responsive picture with its space reserved, cropped around its hotspot. */
export function Picture({
  picture,
  sizes,
  phoneWidth,
  eager = Boolean(phoneWidth),
  decorative,
  ratio,
  className,
}: PictureProps): ReactNode {
  if (!picture) return null;
  const { src, width, height, alt } = picture;
  const widths = new Set(WIDTHS.map((step) => Math.min(step, width)));
  const image = (
    <img
      className={className}
      loading={eager ? undefined : 'lazy'}
      sizes={sizes}
      srcSet={[...widths].map((step) => `${src}&w=${step} ${step}w`).join(',')}
      src={largest(picture, 900)}
      width={width}
      height={height}
      alt={decorative ? '' : alt}
      style={framing(picture, ratio)}
      // React 18 passes this attribute on only in small letters.
      {...(eager && { fetchpriority: 'high' })}
    />
  );
  if (!phoneWidth) return image;
  return (
    <picture>
      <source data-inline={largest(picture, phoneWidth)} />
      {image}
    </picture>
  );
}

/** The width of one of two `Halves`. */
export const HALF_WIDTH = '(min-width: 64em) 580px, 92vw';

/** A picture with round corners, cropped to `--ratio`. */
export const Framed: Styled<typeof Picture> = styled(Picture).attrs({ ratio: 'varies' })`
  width: 100%;
  max-height: 34rem;
  aspect-ratio: var(--ratio, 5 / 4);
  border-radius: var(--radius);
  background: var(--rule);
  object-fit: cover;
`;

/** A picture that fills its positioned parent. */
export const Backdrop: Styled<typeof Picture> = styled(Picture)`
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  object-fit: cover;
`;
