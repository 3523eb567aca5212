import type { Entry } from './entries';

const MAX_LENGTH = 240;

interface Sought {
  /** Whether a text holds any of the terms that were found. */
  isIn: (text: string) => boolean;
  /** The stems that such a text is likely to hold. */
  stems: string[];
}

function shorten(text: string): string {
  return text.length > MAX_LENGTH ? `${text.slice(0, MAX_LENGTH).replace(/\s\S*$/, '')}…` : text;
}

/** The summary, unless only a sentence further down shows why the entry was found. */
export function excerptOf(
  { title, names = '', summary, body }: Entry,
  { isIn, stems }: Sought,
): string {
  if (summary && isIn(`${title}\n${summary}\n${names}`)) return shorten(summary);
  const sentences = body.split(/(?<=[.?!]) |\n/);
  // Reading every sentence of thirty articles takes longer than the search, so the likely go first.
  const hint = new RegExp(stems.map((stem) => stem.replace(/(?<=...)y$/, '')).join('|'), 'i');
  const chosen =
    sentences.find((text) => text.endsWith('.') && hint.test(text) && isIn(text)) ??
    sentences.find((text) => text.endsWith('.') && isIn(text)) ??
    sentences.find(isIn);
  return shorten(chosen ?? summary);
}
