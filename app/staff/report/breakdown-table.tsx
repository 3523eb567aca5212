import { Link, useSearchParams } from '@remix-run/react';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { groupDigits } from '../../../domain/indian-format';
import { showRupees } from '../../../domain/leads/rupees';
import type { Breakdown, Figures, Table } from '../../../server/records/report';
import { PHONE } from '~/ui/breakpoints';
import { ArrowLink } from '~/ui/button';
import { Note } from '~/ui/heading';
import { INBOX_PATH } from '../inbox/labels';
import { Panel } from '../inbox/parts';
import { shareOf } from './chart';
import { LINES, showPage } from './words';

const Lines = styled.table`
  width: 100%;
  border-collapse: collapse;
  font-size: 0.9375rem;
  font-variant-numeric: tabular-nums;
  line-height: 1.35;

  tr {
    border-top: 1px solid var(--rule);
  }

  th,
  td {
    padding: 0.6rem 0 0.6rem 1rem;
    font-weight: inherit;
    text-align: right;
    vertical-align: top;
    white-space: nowrap;
  }

  th:first-child {
    width: 100%;
    padding-left: 0;
    overflow-wrap: anywhere;
    text-align: left;
    white-space: normal;
  }

  thead tr {
    border: 0;
    color: var(--muted);
    font-size: var(--size-small);
  }

  tfoot {
    font-weight: 650;
  }

  i {
    color: var(--muted);
  }

  tbody th::after {
    content: '';
    display: block;
    width: calc(var(--share) * 100%);
    height: 0.25rem;
    margin-top: 0.25rem;
    border-radius: 0.125rem;
    background: var(--leaf);
    print-color-adjust: exact;
  }

  /* A name takes a line of its own, above its figures. So does an amount that is too long to fit. */
  ${PHONE} {
    tr {
      display: flex;
      flex-wrap: wrap;
      gap: 0 0.5rem;
      padding-block: 0.5rem;
    }

    th,
    td {
      flex: 0 0 15%;
      padding: 0;
    }

    th:first-child {
      flex-basis: 100%;
    }

    tr > :last-child {
      flex-grow: 1;
    }

    tbody th {
      padding-bottom: 0.25rem;
      font-weight: 550;
    }

    thead {
      position: sticky;
      top: 0;
      background: var(--white);
    }

    thead th:first-child {
      position: absolute;
      clip-path: inset(50%);
    }

    tr > :nth-child(2) {
      flex-basis: 21%;
      text-align: left;
    }
  }
`;

interface Words {
  name: string;
  seen: 'Visits' | 'Views';
  none?: string;
  note: string;
}

const WORDS: Record<Table, Words> = {
  source: {
    name: 'Source',
    seen: 'Visits',
    note: 'The source on an advert’s link, or else the site that sent the visitor. “direct” is neither.',
  },
  campaign: {
    name: 'Campaign',
    seen: 'Visits',
    none: 'No campaign',
    note: 'The campaign on the link. Anyone can make up a link, so a name may not be one of yours.',
  },
  landing: { name: 'First page', seen: 'Visits', note: 'The page on which the visit began.' },
  page: {
    name: 'Page',
    seen: 'Views',
    note: 'A lead counts under the page that it was sent from.',
  },
  service: {
    name: 'Service',
    seen: 'Views',
    none: 'No service',
    note: 'Views are of the service’s own page. “No service” has those of all other pages.',
  },
};

const Jumps = styled.nav`
  display: flex;
  flex-wrap: wrap;
  gap: 0 1rem;
  line-height: 2.75rem;
`;

/** On a phone the last table is many screens down. */
export function TableLinks(): ReactNode {
  return (
    <div>
      <Jumps aria-label="Tables" data-screen-only>
        {Object.entries(WORDS).map(([table, { name }]) => (
          <a key={table} href={`#${table}`}>
            By {name.toLowerCase()}
          </a>
        ))}
      </Jumps>
      <Note>Each table starts with what won the most rupees. Its bars show leads.</Note>
    </div>
  );
}

interface Props {
  table: Table;
  breakdown: Breakdown;
  total: Figures;
  /** Without counts, a nought would say that nobody came. */
  isCounted: boolean;
}

export function BreakdownTable({ table, breakdown, total, isCounted }: Props): ReactNode {
  const [params] = useSearchParams();
  const { name, seen, none, note } = WORDS[table];
  const unnamed = [
    { ...breakdown.others, name: 'All others' },
    { ...breakdown.none, name: none },
    { ...breakdown.unrecorded, name: 'Not recorded' },
  ].filter((line) => line.leads > 0 || (isCounted && line.seen > 0));
  const lines = [...breakdown.named, ...unnamed];
  const isLong = params.get('more') === table;
  const toggled = new URLSearchParams([...params].filter(([key]) => key !== 'more'));
  if (!isLong) toggled.set('more', table);

  const cells = (figures: Figures): ReactNode => (
    <>
      <td>{isCounted ? groupDigits(figures.seen) : '–'}</td>
      <td>{groupDigits(figures.leads)}</td>
      <td>{groupDigits(figures.won)}</td>
      <td>{showRupees(figures.rupees)}</td>
    </>
  );
  const labelOf = (text: string): ReactNode =>
    table === 'service' ? (
      <Link to={`${INBOX_PATH}?service=${encodeURIComponent(text)}`}>{text}</Link>
    ) : (
      <bdi>{table === 'page' || table === 'landing' ? showPage(text) : text}</bdi>
    );

  return (
    <Panel id={table}>
      <h2 id={`${table}-heading`}>By {name.toLowerCase()}</h2>
      <Note>{note}</Note>
      <Lines aria-labelledby={`${table}-heading`}>
        <thead>
          <tr>
            {[name, seen, 'Leads', 'Won', 'Rupees'].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map((line, index) => (
            <tr key={index}>
              <th scope="row" style={shareOf(line.leads, lines)}>
                {index < breakdown.named.length ? labelOf(line.name ?? '') : <i>{line.name}</i>}
              </th>
              {cells(line)}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">Total</th>
            {cells(total)}
          </tr>
        </tfoot>
      </Lines>
      {isLong && breakdown.isCut && <Note>A table lists at most {LINES.long} names.</Note>}
      {(isLong || breakdown.isCut) && (
        <ArrowLink as={Link} to={`?${toggled.toString()}#${table}`} data-screen-only>
          Show {isLong ? 'fewer' : 'more'}
          <span className="visually-hidden"> by {name.toLowerCase()}</span>
        </ArrowLink>
      )}
    </Panel>
  );
}
