import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { PictureData } from '~/content/picture.server';
import { Band } from '~/ui/band';
import { DESKTOP, TABLET } from '~/ui/breakpoints';
import { Heading } from '~/ui/heading';
import { Picture } from '~/ui/picture';
import { SampleTag } from '~/ui/sample-tag';
import type { SectionProps } from '../types';

const Strip = styled(Band)`
  --band-space: clamp(3rem, 6vw, 5rem);
  text-align: center;

  h2 {
    max-width: 24em;
    margin-inline: auto;
    font-size: clamp(1.625rem, 2.6vw, 2.125rem);
    text-wrap: balance;
  }

  ul {
    --across: 2;
    display: flex;
    flex-wrap: wrap;
    gap: 0.75rem;
    justify-content: center;
    margin-top: 2.25rem;

    ${TABLET} {
      --across: 3;
    }

    ${DESKTOP} {
      --across: 6;
    }
  }

  li {
    display: grid;
    gap: 0.5rem;
    align-content: start;
    justify-items: center;
    width: calc((100% + 0.75rem) / var(--across) - 0.76rem);
  }
`;

/** White on any band, since many logos come on a white ground of their own. */
const Tile = styled.div`
  display: flex;
  align-items: center;
  justify-content: center;
  width: 100%;
  height: 6.5rem;
  padding: 0.875rem;
  border: 1px solid var(--rule);
  border-radius: 1rem;
  background: var(--white);

  &[href]:hover {
    border-color: var(--accent);
  }

  img {
    width: var(--width);
    max-height: 100%;
    object-fit: contain;
  }
`;

/** The same area for every logo, so that a long name and a round seal weigh the same. */
const widthOf = ({ width, height }: PictureData): number =>
  Math.min(Math.round(72 * Math.sqrt(width / height)), 200);

export function Logos({ eyebrow, heading, logos }: SectionProps<'logos'>): ReactNode {
  if (!logos?.some(({ image }) => image)) return null;
  return (
    <Strip>
      <Heading eyebrow={eyebrow} heading={heading} />
      <ul>
        {logos.map(({ title, image, href, sample }, index) => {
          if (!image) return null;
          const width = `${widthOf(image)}px`;
          // A link with no name would be read out as its address.
          const link = title && href ? { as: 'a', href } : undefined;
          return (
            <li key={index}>
              <Tile {...link} style={{ '--width': width }}>
                <Picture picture={{ ...image, alt: title ?? '' }} sizes={width} />
              </Tile>
              <SampleTag when={sample} />
            </li>
          );
        })}
      </ul>
    </Strip>
  );
}
