import { createScanner, parse, type ParseError } from 'jsonc-parser';
import type { Problem } from '../problem';

/** A stretch of the file that should hold one document. */
interface Piece {
  text: string;
  line: number;
}

export type Parsed = { value: unknown; line: number } | { problem: Problem };

function* lines(text: string): Generator<Piece> {
  let line = 0;
  // trim() also drops the byte-order marks that joining files leaves at the start of a line.
  for (const [row] of text.matchAll(/[^\n]*\n?/g)) {
    line++;
    if (row.trim()) yield { text: row.trim(), line };
  }
}

/** The entries of a JSON array, or documents that follow each other over several lines each. */
function* spread(text: string): Generator<Piece | Problem> {
  const scanner = createScanner(text, true);
  let inList = false;
  let depth = 0;
  let start = { offset: 0, line: 1 };

  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const offset = scanner.getTokenOffset();
    const token = text.charAt(offset);
    if (depth === 0) {
      if (token === ',') continue;
      if (token === (inList ? ']' : '[')) {
        inList = !inList;
        continue;
      }
      start = { offset, line: scanner.getTokenStartLine() + 1 };
    }
    if ('{['.includes(token)) depth++;
    if ('}]'.includes(token)) depth--;
    if (depth > 0) continue;
    depth = 0;
    yield { text: text.slice(start.offset, scanner.getPosition()), line: start.line };
  }

  if (depth > 0) yield { text: text.slice(start.offset), line: start.line };
  else if (inList) {
    const line = text.trimEnd().split('\n').length;
    yield {
      level: 'error',
      line,
      message: 'Not valid JSON: the array has no closing ]. Is the file whole?',
    };
  }
}

/** JSON.parse does not always say where it stopped. */
function linesBeforeFault(text: string): number {
  const faults: ParseError[] = [];
  try {
    parse(text, faults, { disallowComments: true });
  } catch {
    return 0; // Nested too deeply to follow.
  }
  return text.slice(0, faults[0]?.offset ?? 0).split('\n').length - 1;
}

function parsePiece({ text, line }: Piece): Parsed {
  try {
    return { value: JSON.parse(text), line };
  } catch (error) {
    const id = /"_id"\s*:\s*"([\w.-]{1,128})"/.exec(text)?.[1];
    const cause = (error as Error).message.replace(/\s+/g, ' ');
    const message = `Not valid JSON: ${cause}.`;
    return { problem: { level: 'error', line: line + linesBeforeFault(text), id, message } };
  }
}

/** The values in NDJSON or a JSON array, each with the line on which it starts. */
export function* parseValues(saved: string): Generator<Parsed> {
  const text = saved.replace(/\r\n?/g, '\n');
  const isSpread = /^\s*(\[|\{[ \t]*\n)|\n\[\n/.test(text);
  for (const piece of isSpread ? spread(text) : lines(text)) {
    yield 'level' in piece ? { problem: piece } : parsePiece(piece);
  }
}
