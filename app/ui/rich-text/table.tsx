import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { Table as StoredTable } from '../../../schemas/sanity-types';

const Frame = styled.div`
  /* As wide as the text, however wide the table is. */
  width: 0;
  min-width: 100%;
  font-size: 0.9375rem;
  line-height: 1.45;

  > p {
    margin-bottom: 0.625rem;
    color: var(--ink);
    font-weight: 600;
  }

  > div {
    overflow-x: auto;
    border: 1px solid var(--rule);
    border-radius: 0.75rem;
    /* A shadow at each side that has more to scroll to. The covers scroll with the table. */
    background:
      linear-gradient(to right, var(--card) 50%, transparent) left / 3rem 100% no-repeat local,
      linear-gradient(to left, var(--card) 50%, transparent) right / 3rem 100% no-repeat local,
      linear-gradient(to right, #0004, transparent) left / 1rem 100% no-repeat,
      linear-gradient(to left, #0004, transparent) right / 1rem 100% no-repeat,
      var(--card);
  }

  table {
    width: 100%;
    border-collapse: collapse;
    overflow-wrap: normal;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: 0.7em 0.8em;
    text-align: left;
    vertical-align: top;
    white-space: pre-line;
  }

  th {
    color: var(--ink);
    font-weight: 550;
  }

  thead th {
    border-bottom: 2px solid var(--accent);
    font-weight: 650;
    vertical-align: bottom;
  }

  tr + tr {
    border-top: 1px solid var(--rule);
  }

  .figures {
    text-align: right;
  }

  td.figures {
    white-space: nowrap;
  }

  .sentences {
    min-width: 12em;
  }

  @media print {
    > div {
      overflow: visible;
    }

    table {
      overflow-wrap: anywhere;
    }
  }
`;

const FIGURE = /^(?:[<>≤≥₹]|Rs\.?)?\s*[-−]?[\d,.]+\s*%?$|^[-–—]?$/;
const SERIAL = /^\(?\d{0,3}[.)]?$/;
/** Longer than this, a cell squeezed into a phone's column would run to many lines. */
const SHORT_CELL = 32;

function kindOfColumn(cells: string[]): string | undefined {
  if (cells.some(Boolean) && cells.every((cell) => FIGURE.test(cell))) return 'figures';
  return cells.some((cell) => cell.length > SHORT_CELL) ? 'sentences' : undefined;
}

/** The rows that hold anything, each as long as the longest. */
function gridOf({ rows }: StoredTable): string[][] {
  const typed = (Array.isArray(rows) ? rows : [])
    .map(({ cells }) => (Array.isArray(cells) ? cells : []).map((cell) => `${cell}`.trim()))
    .filter((cells) => cells.some(Boolean));
  const length = Math.max(...typed.map((cells) => cells.length));
  return typed.map((cells) => Array.from({ length }, (_, column) => cells[column] ?? ''));
}

/** A real table at every width. One that is too wide scrolls by itself, by finger or by keyboard. */
export function Table({ value }: { value: StoredTable }): ReactNode {
  const grid = gridOf(value);
  const [first] = grid;
  if (!first) return null;
  const headings = value.headerRow === false || grid.length === 1 ? undefined : first;
  const rows = headings ? grid.slice(1) : grid;
  const kinds = first.map((_, column) =>
    column === 0 && rows.every(([cell = '']) => cell.length <= SHORT_CELL)
      ? undefined
      : kindOfColumn(rows.map((cells) => cells[column] ?? '')),
  );
  // A row is named by what follows its serial number.
  const isNumbered = rows.length > 1 && rows.every(([cell = '']) => SERIAL.test(cell));
  const namingColumn = isNumbered && first.length > 2 ? 1 : 0;
  const { caption } = value;

  const row = (cells: string[], scopeAt: (column: number) => 'col' | 'row' | undefined) =>
    cells.map((cell, column) => {
      const scope = cell ? scopeAt(column) : undefined;
      const Cell = scope ? 'th' : 'td';
      return (
        <Cell key={column} scope={scope} className={kinds[column]}>
          {cell}
        </Cell>
      );
    });

  return (
    <Frame>
      {/* The table's own caption would scroll away with it. */}
      {caption && <p aria-hidden="true">{caption}</p>}
      {/* eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- Safari lets the keyboard scroll only what can take the focus */}
      <div role="group" aria-label={caption || 'Table'} tabIndex={0}>
        <table>
          {caption && <caption className="visually-hidden">{caption}</caption>}
          {headings && (
            <thead>
              <tr>{row(headings, () => 'col')}</tr>
            </thead>
          )}
          <tbody>
            {rows.map((cells, place) => (
              <tr key={place}>
                {row(cells, (column) => (column === namingColumn ? 'row' : undefined))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Frame>
  );
}
