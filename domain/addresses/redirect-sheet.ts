// Reads a spreadsheet of old and new addresses, as people and WordPress's plugins save one.

import Papa from 'papaparse';
import { counted } from '../indian-format';
import { partsOf } from './redirects';

export const MAX_SHEET_ROWS = 50_000;
export const MAX_SHEET_MEGABYTES = 10;
export const SHEET_TOO_LARGE = `It is too large: the limit is ${MAX_SHEET_MEGABYTES} MB. Split it.`;
export const SAVE_AS_CSV = 'Open it, choose Save As or Download, and save it as CSV.';

export interface SheetRow {
  /** Counted from 1, with titles and blank rows, as a spreadsheet shows it. */
  row: number;
  from: string;
  to: string;
  /** Why the sheet itself rules it out. */
  fault?: string;
}

type Cells = string[];

/** A space comes last, for a list that was typed and never in columns. */
const DELIMITERS = ['\t', ';', ',', '|', ' '];
/** Enough to tell the delimiter and the columns by. */
const SAMPLE_ROWS = 200;

const OLD = /\b(?:old|from|sources?|origin|original|previous|before|request)\b/;
/** It is the old address, unless another column is. */
const PRESENT = /\b(?:existing|current)\b/;
const NEW = /\b(?:new|to|target|destination|after)\b/;
const HEADING = /^(?:urls?|address|link|page|path|redirects?)$/i;

const isAddress = (cell: string): boolean =>
  /^\^?\\?\//.test(cell) || partsOf(cell).host !== undefined;

/** How surely a cell is an address. Some sheets leave out the first slash. */
function likeness(cell: string): number {
  if (isAddress(cell)) return 100;
  if (/\s|:$/.test(cell) || !/\p{L}/u.test(cell)) return 0;
  return /[./?-]/.test(cell) ? 10 : 1;
}

function cellsIn(text: string, delimiter: string, preview: number): Cells[] {
  const spaced = delimiter === ' ' ? text.replace(/ +/g, ' ') : text;
  const parse = (quoteChar: string) =>
    Papa.parse<Cells>(spaced, { delimiter, newline: '\n', quoteChar, preview });
  const { data, errors } = parse('"');
  // A stray quotation mark would swallow the rows after it.
  return (errors.length > 0 ? parse('\0').data : data).map((cells) =>
    cells.map((cell) => cell.trim().replace(/^"(.*)"$/s, '$1')),
  );
}

/** The delimiter that gives the most rows a second address. */
function delimiterOf(text: string): string {
  const scores = DELIMITERS.map((delimiter) =>
    cellsIn(text, delimiter, SAMPLE_ROWS)
      // In `/a, /b` the space gives a second address too, but leaves the comma on the first.
      .filter((cells) => delimiter !== ' ' || !/[\t;,]/.test(cells.join('')))
      .map((cells) => cells.map(likeness).sort((a, b) => b - a)[1] ?? 0)
      .reduce((sum, second) => sum + second, 0),
  );
  return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ',';
}

const wordsOf = (cell: string): string => cell.replace(/([a-z])(?=[A-Z])|_/g, '$1 ').toLowerCase();

function isHeader(cells: Cells): boolean {
  if (cells.some((cell) => isAddress(cell) || /^\S+\.\w+$/.test(cell))) return false;
  const words = cells.map(wordsOf).filter(Boolean);
  return (
    words.length > 1 && words.some((cell) => [OLD, PRESENT, NEW].some((name) => name.test(cell)))
  );
}

/** A title may name the site, but none of its pages. */
function hasPage(cells: Cells): boolean {
  const addresses = cells.filter(isAddress);
  return (
    addresses.length > 1 ||
    addresses.some((cell) => /[^/]/.test(partsOf(cell).path + partsOf(cell).query))
  );
}

/** The columns of old and new addresses: as the header names them, or else the likeliest two. */
function columnsOf(header: Cells, body: Cells[]): [from: number, to: number] {
  const weights = [0, 0];
  for (const cells of body) {
    for (const [column, cell] of cells.entries()) {
      weights[column] = (weights[column] ?? 0) + likeness(cell);
    }
  }
  const likeliest = [...weights.keys()].sort((a, b) => (weights[b] ?? 0) - (weights[a] ?? 0));
  const named = (name: RegExp, taken?: number) =>
    likeliest.find((at) => at !== taken && weights[at] && name.test(header[at] ?? ''));
  const from = named(OLD) ?? named(PRESENT);
  const to = named(NEW, from);
  const others = likeliest.filter((at) => at !== from && at !== to);
  const [first = 0, second = 1] = others;
  if (from === undefined && to === undefined)
    return [Math.min(first, second), Math.max(first, second)];
  return [from ?? first, to ?? first];
}

const PATTERN = /^\^|\(\.[*+]\)|\/\.[*+]\$?$/;
const ANY_REST = /(?:\/\??)?(?:\(\/?\.[*+]\??\)\??|\.[*+])$/;

/** A regular expression for one address, or for all of a folder, in this site's own terms. */
function fromPattern(pattern: string, target: string): { from: string; to: string } | undefined {
  const bare = pattern.replace(/^(?:\(\?i\))?\^?|(?:\/\?)?\$?$/g, '').replaceAll('\\/', '/');
  const start = bare.replace(ANY_REST, '');
  const isFolder = start !== bare;
  // `/team.*` also takes /team.html, which no folder holds.
  if (isFolder && !bare.slice(start.length).includes('/')) return undefined;
  const to = isFolder ? target.replace(/\/?\$1\/?$/, '/*') : target;
  if (/[\\^$*+?()[\]{}|]/.test(start.replace(/\\\W/g, '')) || /\$\d/.test(to)) return undefined;
  return { from: start.replace(/\\(\W)/g, '$1') + (isFolder ? '/*' : ''), to };
}

/** Takes account of the columns that the Redirection, Rank Math and Yoast plugins add. */
function rowOf(from: string, to: string, said: (heading: string) => string): Omit<SheetRow, 'row'> {
  const says = (headings: string[], value: RegExp) =>
    headings.map(said).find((one) => value.test(one));
  const ruledOut = (fault: string) => ({ from, to, fault });
  if (says(['status'], /^(?:disabled|inactive)$/)) {
    return ruledOut('It was switched off on the old site.');
  }
  // Where a plugin has no destination to give, it writes one of these.
  const isBlank = /^(?:\*|\/unknown|[-–—?]|#?n\/?a|tb[cd]|none|nil)?$/i.test(to);
  const code = says(['code', 'type'], /^4\d\d$/);
  if (code && (isBlank || said('regex'))) {
    return ruledOut(`The old site answered ${code} here, so it needs no redirect.`);
  }
  if (isBlank) return ruledOut('It has no new address.');
  if (!from) return ruledOut('It has no old address.');
  // Excel's plain CSV writes a question mark for each letter of an Indian script.
  if (`${from} ${to}`.includes('??')) {
    return ruledOut('Its letters were lost when the file was saved. Save it as CSV UTF-8.');
  }
  if (!says(['regex', 'format', 'matching'], /^(?:1|true|regex)$/) && !PATTERN.test(from)) {
    return { from, to };
  }
  return (
    fromPattern(from, to) ??
    ruledOut('This pattern cannot be carried over. List its addresses, or a folder as in /blog/*.')
  );
}

/** Whether a file is in a spreadsheet program's own form. `head` is its first bytes, as Latin-1. */
export function isWorkbook(name: string, head: string): boolean {
  const isPacked = head.startsWith('PK\x03\x04') || head.startsWith('\xd0\xcf\x11\xe0');
  return isPacked && /\.(?:xls[xmb]?|ods|numbers|[ct]sv)$/i.test(name);
}

/** Whether text of an unknown kind starts as a list of redirects does. */
export function looksLikeSheet(text: string): boolean {
  const sheet = readRedirectSheet(text);
  return 'rows' in sheet && sheet.rows.some(({ from, to }) => isAddress(from) && isAddress(to));
}

export function readRedirectSheet(
  saved: string,
  maxRows = MAX_SHEET_ROWS,
): { rows: SheetRow[] } | { refusal: string } {
  if (saved.length > MAX_SHEET_MEGABYTES * 2 ** 20) return { refusal: SHEET_TOO_LARGE };
  const text = saved
    .replace(/\r\n?/g, '\n')
    .replaceAll('\ufeff', '')
    .replace(/^"?sep=.*/i, '');
  // A spreadsheet can save a million empty rows below its last.
  let last = text.length - 1;
  while (last > 0 && /[\s,;"]/.test(text.charAt(last))) last--;
  const end = text.indexOf('\n', last);
  const used = end < 0 ? text : text.slice(0, end);
  const all = cellsIn(used, delimiterOf(used), MAX_SHEET_ROWS + SAMPLE_ROWS);

  const firstAddress = all.findIndex(hasPage);
  const above = all.slice(0, firstAddress < 0 ? 5 : firstAddress);
  const headerAt = above.map(isHeader).lastIndexOf(true);
  const header = all[headerAt]?.map(wordsOf) ?? [];
  const [fromAt, toAt] = columnsOf(header, all.slice(headerAt + 1));

  const rows: SheetRow[] = [];
  for (const [place, cells] of all.entries()) {
    const [from = '', to = ''] = [cells[fromAt], cells[toAt]];
    const isWords = (cell: string): boolean => !likeness(cell) || HEADING.test(cell);
    const isTitle = place < above.length && (isWords(from) || isWords(to)) && likeness(from) < 10;
    // Two files that were joined have the header twice.
    const isHeading = wordsOf(from) === header[fromAt] && wordsOf(to) === header[toAt];
    if (place <= headerAt || isTitle || isHeading || !(from || to)) continue;
    const said = (heading: string): string => cells[header.indexOf(heading)]?.toLowerCase() ?? '';
    rows.push({ row: place + 1, ...rowOf(from, to, said) });
  }

  if (rows.length > maxRows || all.length >= MAX_SHEET_ROWS + SAMPLE_ROWS) {
    return { refusal: `It has more than ${counted(maxRows, 'row')}. Split it.` };
  }
  return rows.some(({ from, to }) => from && to)
    ? { rows }
    : { refusal: 'No row has two addresses. Give the old in one column, and the new in the next.' };
}
