import type { ReactNode } from 'react';
import styled from 'styled-components';
import { DESKTOP, TABLET } from '~/ui/breakpoints';
import type { Year } from './year';

const Figure = styled.figure`
  --label: 0rem;
  --mark: 1.5rem;
  margin-top: 1.25rem;
  padding: clamp(1.25rem, 3vw, 2.5rem);
  border-radius: var(--radius);
  background: var(--band);
  font-size: var(--size-small);
  print-color-adjust: exact;

  > div {
    position: relative;
    padding-top: 1.75rem;
  }

  p {
    display: grid;
    align-items: center;
    padding-block: 0.375rem;
    border-top: 1px solid var(--rule);
  }

  p span {
    position: relative;
    height: var(--mark);
  }

  b {
    position: absolute;
    width: var(--mark);
    border: 1px dashed var(--accent);
    border-radius: 50%;
    background: var(--band);
    font-size: 0.75rem;
    line-height: calc(var(--mark) - 2px);
    text-align: center;
    translate: -50%;
  }

  [data-confirmed='true'] {
    border-style: solid;
    background: var(--fill);
    color: var(--on-fill);
  }

  figcaption {
    margin-top: 1rem;
    color: var(--muted);
  }

  ${DESKTOP} {
    --label: 21rem;
    --mark: 1.875rem;

    p {
      grid-template-columns: var(--label) 1fr;
    }
  }
`;

const Months = styled.div`
  position: absolute;
  inset: 0 0 0 var(--label);

  span {
    position: absolute;
    inset-block: 0;
    padding-left: 0.125rem;
    border-left: 1px solid #ffffff14;
    color: var(--muted);
    font-size: 0.625rem;
    white-space: nowrap;

    ${TABLET} {
      padding-left: 0.5rem;
      font-size: inherit;
    }
  }
`;

export function YearPicture({ months, rows }: Year): ReactNode {
  return (
    <Figure data-tone="dark">
      <div
        role="img"
        aria-label="The next twelve months, with a mark for each date in the list below"
      >
        <Months>
          {months.map(({ name, at }) => (
            <span key={at} style={{ left: `${at}%` }}>
              {name}
            </span>
          ))}
        </Months>
        {rows.map(({ label, marks }) => (
          <p key={label}>
            {label}
            <span>
              {marks.map(({ date, at, confirmed }, place) => (
                <b key={place} style={{ left: `${at}%` }} data-confirmed={confirmed}>
                  {date}
                </b>
              ))}
            </span>
          </p>
        ))}
      </div>
      <figcaption>
        The year runs from today. Each mark is a day of the month; a dashed one is still to be
        confirmed.
      </figcaption>
    </Figure>
  );
}
