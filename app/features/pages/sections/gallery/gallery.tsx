import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Band } from '~/ui/band';
import { TABLET } from '~/ui/breakpoints';
import { Heading } from '~/ui/heading';
import { largest, Picture } from '~/ui/picture';
import { SampleTag } from '~/ui/sample-tag';
import type { SectionProps } from '../types';
import { inRows, shapeOf } from './rows';

const Rows = styled.div`
  display: grid;
  gap: 1.5rem;
  margin-top: clamp(2rem, 4vw, 3.25rem);
`;

/** Each picture grows by its own shape, so all in a row are of one height and none is cut. */
const Row = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 1.5rem clamp(0.75rem, 1.4vw, 1.25rem);

  figure {
    /* No narrower on a phone than a caption can be read at. */
    flex: calc(var(--shape) * 10) 1 max(var(--shape) * 6.5rem, 8rem);
    min-width: 0;
    max-width: calc(var(--shape) * 36rem);
  }

  a {
    display: block;
    overflow: hidden;
    border-radius: clamp(0.75rem, 2vw, var(--radius));
    cursor: zoom-in;
  }

  img {
    width: 100%;
    aspect-ratio: var(--shape);
    background: var(--card);
    object-fit: cover;
  }

  figcaption {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem 0.75rem;
    align-items: center;
    margin-top: 0.625rem;
    color: var(--muted);
    font-size: var(--size-small);
    line-height: 1.4;
  }

  ${TABLET} {
    figure {
      flex-basis: calc(var(--shape) * 11rem);
    }
  }
`;

export function Gallery({
  eyebrow,
  heading,
  text,
  photographs,
}: SectionProps<'gallery'>): ReactNode {
  const shown = photographs?.flatMap(({ image, ...rest }) =>
    image ? { ...rest, image, shape: shapeOf(image) } : [],
  );
  if (!shown?.length) return null;
  return (
    <Band dark>
      <Heading eyebrow={eyebrow} heading={heading} text={text} />
      <Rows>
        {inRows(shown).map((row, place) => {
          const whole = row.reduce((sum, { shape }) => sum + shape, 0);
          return (
            <Row key={place}>
              {row.map(({ image, shape, title, sample }, index) => (
                <figure key={index} style={{ '--shape': shape.toFixed(3) } as object}>
                  <a href={largest(image)}>
                    <Picture
                      picture={image}
                      ratio={shape}
                      sizes={`(min-width: 64em) ${Math.ceil((1240 * shape) / whole)}px, 92vw`}
                    />
                    <span className="visually-hidden">Open at full size</span>
                  </a>
                  {(title || sample) && (
                    <figcaption>
                      {title} <SampleTag when={sample} />
                    </figcaption>
                  )}
                </figure>
              ))}
            </Row>
          );
        })}
      </Rows>
    </Band>
  );
}
