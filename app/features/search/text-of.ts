import { plainText, type Block } from '../../../domain/rich-text';

/** Fields that hold settings, addresses or another page's words. */
const UNREAD =
  /^_|^(?:href|url|src|alt|focus|icon|style|listItem|marks|markDefs|tone|layout|kind|slug|thanks\w+|video\w*)$/;

const STORED_DATE = /^\d{4}-\d\d-\d\d(?:T\S+)?$/;

function paragraphsOf(value: unknown): string[] {
  if (typeof value === 'string') return STORED_DATE.test(value) ? [] : [value];
  if (typeof value !== 'object' || value === null) return [];
  // A block of rich text is split into spans wherever its formatting changes, even inside a word.
  if ('children' in value) return [plainText(value as Block)];
  return Object.entries(value).flatMap(([name, field]) =>
    UNREAD.test(name) ? [] : paragraphsOf(field),
  );
}

/** The words in any content, one paragraph a line, so a new kind of section is searched at once. */
export function textOf(content: unknown): string {
  return paragraphsOf(content).join('\n');
}
