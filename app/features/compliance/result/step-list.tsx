import type { ReactNode } from 'react';
import styled from 'styled-components';
import { DESKTOP } from '~/ui/breakpoints';
import { LinkRun } from './link-run';
import type { NextStep } from './next-steps.server';

const List = styled.ol`
  display: grid;
  gap: 0.75rem;
  counter-reset: step;

  > li {
    display: grid;
    gap: 0.375rem;
    align-content: start;
    padding: clamp(1rem, 2vw, 1.75rem);
    border-radius: var(--radius);
    background: var(--card);
    font-size: 0.9375rem;
    line-height: 1.45;
    counter-increment: step;
  }

  h3 {
    font-size: clamp(1.25rem, 1.7vw, 1.5rem);

    &::before {
      content: counter(step) '. ';
      color: var(--accent);
    }

    a {
      text-decoration-color: var(--rule);
      text-decoration-thickness: 1px;
    }
  }

  p + p,
  ul {
    color: var(--muted);
    font-size: var(--size-small);
  }

  p a {
    color: var(--accent);
  }

  h4 {
    margin-top: 0.125rem;
    font: 600 var(--size-small) / 1.4 var(--sans);
    letter-spacing: 0;
  }

  ul {
    padding-left: 1.1em;
    list-style: disc;
  }

  ${DESKTOP} {
    grid-template-columns: repeat(3, 1fr);
    gap: 1.25rem;
  }

  @media print {
    grid-template-columns: repeat(3, 1fr);

    > li {
      padding: 0;
      background: none;
    }

    > li,
    p + p,
    h4,
    ul {
      font-size: inherit;
    }

    h3 {
      font-size: 11.5pt;
    }

    p a[href^='http']::after {
      content: ' ' attr(href);
    }
  }
`;

export function StepList({
  steps,
  children,
}: {
  steps: NextStep[];
  children: ReactNode;
}): ReactNode {
  return (
    <List>
      {steps.map(({ label, href, isDoubtful, sentences, settledBy, filing, portal, papers }) => (
        <li key={href}>
          <h3>
            {isDoubtful && 'Find out if this is yours: '}
            <a href={href}>{label}</a>
          </h3>
          <p>
            {sentences.join(' ')}
            <LinkRun opening="It depends on:" links={settledBy} between=", " />
          </p>
          <p>
            {filing}
            {portal && (
              <>
                {' · '}
                <a href={portal.href}>{portal.label}</a>
              </>
            )}
          </p>
          {papers[0] && (
            <>
              <h4>Have ready</h4>
              <ul>
                {papers.map((paper) => (
                  <li key={paper}>{paper}</li>
                ))}
              </ul>
            </>
          )}
        </li>
      ))}
      {children}
    </List>
  );
}
