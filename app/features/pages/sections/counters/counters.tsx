import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Band, Halves } from '~/ui/band';
import { DESKTOP } from '~/ui/breakpoints';
import { Actions, EditorButton } from '~/ui/button';
import { Heading } from '~/ui/heading';
import { groupDigits } from '../../../../../domain/indian-format';
import { Framed, HALF_WIDTH } from '~/ui/picture';
import type { SectionProps } from '../types';

const Figures = styled.ul`
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 2.5rem 1rem;

  li {
    padding-left: clamp(0.875rem, 2.1vw, 1.875rem);
    border-left: 1px solid var(--rule);
    line-height: 1.35;
  }

  strong {
    display: block;
    margin-bottom: 0.25rem;
    color: var(--accent);
    font: 400 max(3rem, var(--size-display)) / 1 var(--serif);
    letter-spacing: -0.03em;
  }

  & + div {
    --ratio: 16 / 10;
    margin-top: var(--band-space);
  }

  ${DESKTOP} {
    grid-template-columns: repeat(4, 1fr);
    font-size: 1.0625rem;
  }
`;

export function Counters({
  counters,
  eyebrow,
  heading,
  text,
  button,
  image,
}: SectionProps<'counters'>): ReactNode {
  if (counters.length === 0 && !heading) return null;
  return (
    <Band dark>
      {counters.length > 0 && (
        <Figures>
          {counters.map(({ _id, value, suffix, label }) => (
            <li key={_id}>
              <strong>{`${groupDigits(value ?? '')}${suffix ?? ''}`}</strong> {label}
            </li>
          ))}
        </Figures>
      )}
      {heading && (
        <Halves>
          <div>
            <Heading eyebrow={eyebrow} heading={heading} text={text} />
            <Actions>
              <EditorButton link={button} />
            </Actions>
          </div>
          <Framed picture={image} sizes={HALF_WIDTH} />
        </Halves>
      )}
    </Band>
  );
}
