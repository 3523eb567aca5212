import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Band } from '~/ui/band';
import { DESKTOP } from '~/ui/breakpoints';
import { ArrowLink } from '~/ui/button';
import { Heading } from '~/ui/heading';
import { Icon } from '~/ui/icon';
import { isComplete } from '~/ui/editor-link';
import type { SectionProps } from '../types';

const Path = styled.ol`
  --disc: clamp(3.25rem, 5vw, 4.25rem);
  display: grid;
  gap: 2rem;
  margin-top: clamp(2rem, 4vw, 3.5rem);

  li {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    align-items: start;
    padding: 0.75rem 0 0 calc(var(--disc) + 1.25rem);
  }

  li > span {
    position: absolute;
    inset: 0 auto auto 0;
    width: var(--disc);
    border: 1px solid var(--accent);
    border-radius: 50%;
    color: var(--accent);
    font: 420 calc(var(--disc) * 0.38) / calc(var(--disc) - 2px) var(--serif);
    text-align: center;
  }

  li:last-child > span {
    background: var(--forest);
    color: var(--lime);
  }

  li:not(:last-child)::before {
    content: '';
    position: absolute;
    inset: calc(var(--disc) + 0.5rem) auto -1.5rem calc(var(--disc) / 2);
    border: dashed var(--edge);
    border-width: 1px 0 0 1px;
  }

  p {
    color: var(--muted);
  }

  a {
    margin-top: auto;
  }

  ${DESKTOP} {
    grid-template-columns: repeat(auto-fit, minmax(12rem, 1fr));

    li {
      padding: calc(var(--disc) + 1.75rem) 0 0;
    }

    li:not(:last-child)::before {
      inset: calc(var(--disc) / 2) -1rem auto calc(var(--disc) + 1rem);
    }
  }
`;

export function Steps({ eyebrow, heading, steps }: SectionProps<'steps'>): ReactNode {
  return (
    <Band>
      <Heading eyebrow={eyebrow} heading={heading} />
      <Path>
        {steps?.map(({ title, text, button }, index) => (
          <li key={index}>
            <span>{String(index + 1).padStart(2, '0')}</span>
            {title && <h3>{title}</h3>}
            <p>{text}</p>
            {isComplete(button) && (
              <ArrowLink href={button.href}>
                {button.label}
                <Icon name="arrow-right" />
              </ArrowLink>
            )}
          </li>
        ))}
      </Path>
    </Band>
  );
}
