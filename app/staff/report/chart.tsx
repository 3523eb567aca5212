import type { CSSProperties, ReactNode } from 'react';
import styled from 'styled-components';
import type { StepUnit } from '../../../domain/leads/period';
import { dateOf, monthOf, MONTHS, yearOf, type Day } from '../../../domain/time/days';
import type { ReportFigures } from '../../../server/records/report';
import { Note } from '~/ui/heading';
import { Panel } from '../inbox/parts';
import { showPeriod } from './words';

const Columns = styled.ol`
  display: grid;
  grid-auto-columns: minmax(0, 4rem);
  grid-auto-flow: column;
  gap: clamp(0.1875rem, 0.6vw, 0.5rem);
  font-size: clamp(0.625rem, 1.4vw, 0.8125rem);
  line-height: 1.3;
  text-align: center;
  white-space: nowrap;

  li > div {
    display: grid;
    grid-template: 11.5rem 2.75em / minmax(0, 1fr);
    gap: 0.375rem;
  }

  b {
    align-self: end;
    font-weight: 600;

    &::after {
      content: '';
      display: block;
      height: max(1px, var(--share) * 10rem);
      margin-top: 0.125rem;
      border-radius: 0.375rem 0.375rem 0 0;
      background: var(--leaf);
      print-color-adjust: exact;
    }
  }

  small {
    color: var(--muted);
    font-size: inherit;
    white-space: pre;
  }
`;

/** Sizes a bar against the longest. */
export function shareOf(leads: number, all: { leads: number }[]): CSSProperties {
  return { '--share': leads / Math.max(1, ...all.map((each) => each.leads)) } as CSSProperties;
}

/** What a column starts on, and below it the month or year that holds that. */
function labelOf(day: Day, unit: StepUnit): [string, string] {
  const month = MONTHS[monthOf(day) - 1]?.slice(0, 3) ?? '';
  return unit === 'day' || unit === 'week'
    ? [String(dateOf(day)), month]
    : [month, `’${String(yearOf(day)).slice(2)}`];
}

export function Chart({ unit, steps }: Pick<ReportFigures, 'unit' | 'steps'>): ReactNode {
  const labels = steps.map(({ from }) => labelOf(from, unit));
  return (
    <Panel>
      <h2>Leads by {unit}</h2>
      <Columns aria-label={`Leads by ${unit}`}>
        {steps.map((step, index) => {
          const [start, within] = labels[index] ?? [];
          return (
            <li key={step.from}>
              <span className="visually-hidden">{`${showPeriod(step)}: ${step.leads}`}</span>
              <div aria-hidden="true">
                <b style={shareOf(step.leads, steps)}>{step.leads}</b>
                <small>{within === labels[index - 1]?.[1] ? start : `${start}\n${within}`}</small>
              </div>
            </li>
          );
        })}
      </Columns>
      {unit !== 'day' && (
        <Note>
          {unit === 'week' && 'Weeks start on Monday. '}The first and last may be only part of a{' '}
          {unit}.
        </Note>
      )}
    </Panel>
  );
}
