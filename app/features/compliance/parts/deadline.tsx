import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { Deadline } from '../../../../domain/compliance/filings';

const Pill = styled.span`
  display: inline-block;
  padding: 0.05em 0.75em;
  border: 1px dashed var(--edge);
  border-radius: 1em;
  font: 600 0.8125rem / 1.6 var(--sans);
  letter-spacing: 0;
  white-space: nowrap;

  &[data-confirmed='true'] {
    border: 1px solid transparent;
    background: var(--tint);
    color: var(--forest);
  }
`;

/** The days left, or the warning that the date is not confirmed. */
export function DaysLeft({ status, confirmed }: Deadline): ReactNode {
  return <Pill data-confirmed={confirmed}>{status}</Pill>;
}

/** The period that a filing covers, and the statutory date when this year's was extended. */
export function DeadlineNotes({ covers, extension }: Deadline): ReactNode {
  return (
    <>
      {covers && `Covers ${covers}. `}
      {extension && `Extended for this year only: the statutory date is ${extension.from}. `}
      {extension?.href && <a href={extension.href}>Notice of the extension</a>}
    </>
  );
}
