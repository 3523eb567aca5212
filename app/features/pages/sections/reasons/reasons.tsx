import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Band, Sides } from '~/ui/band';
import { TABLET } from '~/ui/breakpoints';
import { Heading } from '~/ui/heading';
import { Icon } from '~/ui/icon';
import type { SectionProps } from '../types';

const Boxes = styled.ul`
  display: grid;
  gap: 2rem 3rem;

  li {
    padding-top: 1.5rem;
    border-top: 1px solid var(--ink);
  }

  svg {
    display: block;
    color: var(--accent);
    font-size: 1.625rem;
    stroke-width: 1.3;
  }

  h3 {
    margin-block: 1rem 0.5rem;
  }

  p {
    color: var(--muted);
  }

  ${TABLET} {
    grid-template-columns: 1fr 1fr;
    row-gap: 2.75rem;
  }
`;

export function Reasons({ eyebrow, heading, text, points }: SectionProps<'reasons'>): ReactNode {
  return (
    <Band>
      <Sides>
        <Heading eyebrow={eyebrow} heading={heading} text={text} />
        <Boxes>
          {points?.map((point, index) => (
            <li key={index}>
              <Icon name={point.icon ?? 'leaf'} />
              {point.title && <h3>{point.title}</h3>}
              <p>{point.text}</p>
            </li>
          ))}
        </Boxes>
      </Sides>
    </Band>
  );
}
