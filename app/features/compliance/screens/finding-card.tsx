import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { Styled } from '~/ui/styled';
import type { Finding } from '../result.server';
import { FactList } from './fact-list';

export const Warning: Styled<'strong'> = styled.strong`
  display: block;
  margin-bottom: 0.75rem;
  color: #7a4a00;
  font-weight: 600;
`;

const Sheet = styled.article`
  display: grid;
  gap: 1rem;
  margin-top: 1.25rem;
  padding: clamp(1.25rem, 2.4vw, 2.125rem);
  border-radius: var(--radius);
  background: var(--card);

  h3 a {
    text-decoration: none;
  }

  > p {
    color: var(--muted);
  }

  > div {
    padding-left: 1rem;
    border-left: 3px solid var(--verdict);
    font-weight: 500;
  }

  > dl {
    padding-top: 1.125rem;
    border-top: 1px solid var(--rule);
  }

  summary {
    padding-block: 0.625rem;
    color: var(--accent);
    font-weight: 600;
  }

  &[data-verdict='not-indicated'] {
    gap: 0.5rem;
    padding: 1.25rem 0 0;
    border-top: 1px solid var(--rule);
    border-radius: 0;
    background: none;

    h3 {
      font-size: 1.3125rem;
    }
  }

  @media print {
    gap: 0.375rem;
    margin-top: 1.25rem;
    padding: 0;
    font-size: 10pt;
    break-inside: avoid;
  }
`;

export function FindingCard(finding: Finding): ReactNode {
  const { id, verdict, path, title, summary, reasons, settledBy, warnings, caution } = finding;
  return (
    <Sheet id={id} data-verdict={verdict}>
      <h3>
        <a href={path}>{title}</a>
      </h3>
      <div>
        {reasons.join(' ')}
        {settledBy[0] && ' It depends on: '}
        {settledBy.map(({ label, href }, place) => (
          <span key={label}>
            <a href={href}>{label}</a>
            {place < settledBy.length - 1 ? ', ' : '.'}
          </span>
        ))}
      </div>
      {warnings[0] && <Warning>{warnings.join(' ')}</Warning>}
      {caution && <p>{caution}</p>}
      {verdict === 'not-indicated' ? (
        <details data-screen-only>
          <summary>Law, dates and source</summary>
          <FactList {...finding} />
        </details>
      ) : (
        <>
          <p>{summary}</p>
          <FactList {...finding} />
        </>
      )}
    </Sheet>
  );
}
