import { Link } from '@remix-run/react';
import type { CSSProperties, ReactNode } from 'react';
import styled from 'styled-components';
import { inIndia } from '../when';
import { Note } from '~/ui/heading';
import type { Trend } from '../../../server/records/enquiries';
import { INBOX_PATH } from './labels';
import { Panel } from './parts';

const Columns = styled.ol`
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: clamp(0.1875rem, 1vw, 0.875rem);
  font-size: clamp(0.6875rem, 1.4vw, 0.875rem);
  line-height: 1.3;
  text-align: center;
  white-space: nowrap;

  li > div {
    display: grid;
    grid-template-rows: 14.5rem 2.75em;
    gap: 0.375rem;
  }

  b {
    align-self: end;
    font-weight: 600;

    &::after {
      content: '';
      display: block;
      height: max(1px, var(--share) * 13rem);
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

const Bars = styled.table`
  width: 100%;
  border-collapse: collapse;

  th,
  td {
    padding: 0.5rem 0 0.5rem 1rem;
    font-weight: 400;
    text-align: right;
    white-space: nowrap;
  }

  thead {
    color: var(--muted);
    font-size: var(--size-small);
  }

  th:first-child {
    width: 100%;
    padding-left: 0;
    text-align: left;
    white-space: normal;
  }

  tbody th::after {
    content: '';
    display: block;
    width: calc(var(--share) * 100%);
    height: 0.625rem;
    margin-top: 0.25rem;
    border-radius: 0 0.375rem 0.375rem 0;
    background: var(--leaf);
    print-color-adjust: exact;
  }
`;

/** Sizes a bar against the longest. */
function shareOf(count: number, all: { count: number }[]): CSSProperties {
  return { '--share': count / Math.max(1, ...all.map((each) => each.count)) } as CSSProperties;
}

export function ByWeek({ weeks }: Pick<Trend, 'weeks'>): ReactNode {
  return (
    <Panel>
      <h2>By week</h2>
      <Columns aria-label="Enquiries by week">
        {weeks.map(({ start, count }, index) => {
          const { day, month } = inIndia(start);
          const opensMonth = index === 0 || Number(day) <= 7;
          return (
            <li key={start}>
              <span className="visually-hidden">{`Week of ${day} ${month}: ${count}`}</span>
              <div aria-hidden="true">
                <b style={shareOf(count, weeks)}>{count}</b>
                <small>{opensMonth ? `${day}\n${month}` : day}</small>
              </div>
            </li>
          );
        })}
      </Columns>
      <Note>Weeks start on Monday, and the last is still under way.</Note>
    </Panel>
  );
}

export function ByService({ services }: Pick<Trend, 'services'>): ReactNode {
  return (
    <Panel>
      <h2>By service</h2>
      {services.length === 0 ? (
        <p>No enquiries came in these weeks.</p>
      ) : (
        <Bars>
          <thead>
            <tr>
              <th scope="col">Service</th>
              <th scope="col">Enquiries</th>
              <th scope="col">Won</th>
            </tr>
          </thead>
          <tbody>
            {services.map(({ service, count, won }) => (
              <tr key={service}>
                <th scope="row" style={shareOf(count, services)}>
                  {service ? (
                    <Link to={`${INBOX_PATH}?service=${encodeURIComponent(service)}`}>
                      {service}
                    </Link>
                  ) : (
                    'No service named'
                  )}
                </th>
                <td>{count}</td>
                <td>{won}</td>
              </tr>
            ))}
          </tbody>
        </Bars>
      )}
    </Panel>
  );
}
