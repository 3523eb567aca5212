import { TABLE_LIMITS } from '../rich-text';
import { smallText } from '../small-text';

/** What a paste could not keep as it was. */
export type Loss = 'merged' | 'lines' | 'cellLink' | 'tooLarge';

export interface PastedTable {
  caption?: string;
  rows: string[][];
}

function wordsOf(node: Node): string {
  if (node.nodeType === node.TEXT_NODE) return node.textContent?.replace(/\s/g, ' ') ?? '';
  const inner = [...node.childNodes].map(wordsOf).join('');
  const tag = node.nodeName;
  if (tag === 'SUP' || tag === 'SUB') return smallText(tag === 'SUP' ? 'sup' : 'sub', inner);
  if (tag === 'LI' && (node as Element).nextElementSibling) return ` ${inner.trim()}; `;
  return /^(BR|P|DIV|LI|TD|TH|H\d)$/.test(tag) ? `\n${inner}\n` : inner;
}

const linesOf = (node: Node): string[] =>
  wordsOf(node)
    .split('\n')
    .flatMap((line) => line.replace(/\s+/g, ' ').trim() || []);

/** On one line, where 30 above 100 must not read as one figure. */
const oneLine = (lines: string[]): string =>
  lines
    .join('\n')
    .replace(/(?<=\d)\n(?=\d)/g, '; ')
    .replaceAll('\n', ' ');

export const lineOf = (node: Node): string => oneLine(linesOf(node));

/** Every cell in its place. A merged one is repeated, so that each row still reads true by itself. */
export function spread(table: HTMLTableElement, lose: (loss: Loss) => void): string[][] {
  const rows = [...table.rows];
  const grid: string[][] = rows.map(() => []);
  for (const [top, { cells }] of rows.entries()) {
    let left = 0;
    for (const cell of cells) {
      while (grid[top]?.[left] !== undefined) left++;
      const lines = linesOf(cell);
      const text = oneLine(lines);
      if (top > 0 && lines.length > 1) lose('lines');
      // Excel also spans a cell whose text merely runs over its empty neighbours.
      const runsOver = /mso-ignore:\s*colspan/.test(cell.getAttribute('style') ?? '');
      const isTitle = cells.length === 1 && left === 0;
      if (text && (cell.rowSpan > 1 || (cell.colSpan > 1 && !runsOver && !isTitle))) lose('merged');
      for (const row of grid.slice(top, top + Math.max(cell.rowSpan, 1))) {
        for (let across = 0; across < cell.colSpan; across++) {
          row[left + across] = across > 0 && (runsOver || isTitle) ? '' : text;
        }
      }
      left += cell.colSpan;
    }
  }
  return grid;
}

/** A pasted table's text, without its empty rows and columns. Nothing, if it is past the limits. */
export function readTable(
  table: HTMLTableElement,
  lose: (loss: Loss) => void,
): PastedTable | undefined {
  const grid = spread(table, lose).filter((row) => row.some(Boolean));
  const width = grid.reduce((widest, row) => Math.max(widest, row.length), 0);
  const used = [...Array(width).keys()].filter((column) => grid.some((row) => row[column]));
  const rows = grid.map((row) => used.map((column) => row[column] ?? ''));
  if (rows.length > TABLE_LIMITS.rows || used.length > TABLE_LIMITS.columns) {
    lose('tooLarge');
    return undefined;
  }
  if (table.querySelector('a[href]')) lose('cellLink');

  if (table.caption) return { caption: lineOf(table.caption), rows };
  // A title across the top is not the row of headings.
  const [[title, ...beside] = [], ...below] = rows;
  const hasTitle = title && below.length > 1 && beside.length > 0 && !beside.some(Boolean);
  return hasTitle ? { caption: title, rows: below } : { rows };
}
