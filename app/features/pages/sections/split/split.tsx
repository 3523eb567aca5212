import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Band, Halves } from '~/ui/band';
import { DESKTOP } from '~/ui/breakpoints';
import { Actions, EditorButton } from '~/ui/button';
import { Heading } from '~/ui/heading';
import { Icon } from '~/ui/icon';
import { Framed, HALF_WIDTH } from '~/ui/picture';
import { Prose, RichText } from '~/ui/rich-text';
import type { SectionProps } from '../types';

const Layout = styled(Halves)`
  ${Prose} {
    margin-top: 1.5rem;
  }

  ${DESKTOP} {
    &[data-picture-first] > img {
      order: -1;
    }

    /* Points make the text tall, so the picture stands upright beside it. */
    &[data-tall] > img {
      --ratio: 5 / 6;
      max-height: none;
    }
  }
`;

const Points = styled.ul`
  margin-top: 1.75rem;

  li {
    display: flex;
    gap: 1rem;
    padding-block: 1rem;
    border-top: 1px solid var(--rule);
  }

  li:last-child {
    padding-bottom: 0;
  }

  svg {
    color: var(--accent);
    font-size: 1.25rem;
  }

  h3 {
    font: 600 1.0625rem / 1.5 var(--sans);
    letter-spacing: 0;
  }

  p {
    color: var(--muted);
  }
`;

export function Split({
  eyebrow,
  heading,
  body,
  points = [],
  button,
  image,
  pictureFirst,
}: SectionProps<'split'>): ReactNode {
  const tall = points.length > 0;
  return (
    <Band>
      <Layout data-picture-first={pictureFirst || undefined} data-tall={tall || undefined}>
        <div>
          <Heading eyebrow={eyebrow} heading={heading} />
          <RichText value={body} />
          {tall && (
            <Points>
              {points.map(({ icon, title, text }, index) => (
                <li key={index}>
                  <Icon name={icon ?? 'check'} />
                  <div>
                    {title && <h3>{title}</h3>}
                    <p>{text}</p>
                  </div>
                </li>
              ))}
            </Points>
          )}
          <Actions>
            <EditorButton link={button} />
          </Actions>
        </div>
        <Framed picture={image} sizes={tall ? '(min-width: 64em) 800px, 92vw' : HALF_WIDTH} />
      </Layout>
    </Band>
  );
}
