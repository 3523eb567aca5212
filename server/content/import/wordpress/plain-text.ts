import { JSDOM, VirtualConsole } from 'jsdom';
import { lineOf } from '../../../../domain/html/table';

/** Tells the report of something that a post could not keep as it was. */
export type Note = (message: string) => void;

// A document made by DOMParser runs no script and loads nothing. Its complaints about CSS are not shown.
const parser = new new JSDOM('', { virtualConsole: new VirtualConsole() }).window.DOMParser();

export const parseHtml = (html: string): Document =>
  parser.parseFromString(`<!doctype html><body>${html}`, 'text/html');

/** The words of a title, a name or an excerpt, which WordPress stores as HTML. */
export function plain(html: string): string {
  if (!/[<&]/.test(html)) return html.replace(/\s+/g, ' ').trim();
  const { body } = parseHtml(html);
  for (const unseen of body.querySelectorAll('script, style')) unseen.remove();
  return lineOf(body);
}

/** At most this long, and ending with a whole word where there is one. */
export function shortened(text: string, most: number): string {
  if (text.length <= most) return text;
  const cut = text.slice(0, most - 1).replace(/\p{Surrogate}$/u, '');
  const space = text.lastIndexOf(' ', most - 1);
  return `${(space > most / 2 ? cut.slice(0, space) : cut).replace(/[\s,;:.]+$/, '')}…`;
}

export const quoted = (text: string): string => `“${shortened(text, 200)}”`;

/** For a field with a limit. The report gets the whole text, so that nothing is lost unseen. */
export function fitted(text: string, most: number, what: string, note: Note): string {
  if (text.length > most) note(`The ${what} was cut to ${most} characters. It was: “${text}”`);
  return shortened(text, most);
}
