import { readBody } from '../../server/content/import/wordpress/body';
import { readExport, type OldSite } from '../../server/content/import/wordpress/export-file';
import { drawMarkup, libraryOf } from '../../server/content/import/wordpress/markup';
import { compareWords } from '../../server/content/import/wordpress/words';
import { wordPressExport, type WrittenItem } from './wordpress';

export const FILM = 'https://www.youtube.com/watch?v=abcdefghijk';

/** Each block on a line, with its marks in braces. */
export function read(
  content: string,
  { meta, others = [] }: { meta?: WrittenItem['meta']; others?: WrittenItem[] } = {},
) {
  const site = readExport(wordPressExport([{ id: 1, content, meta }, ...others])) as OldSite;
  const notes: string[] = [];
  const note = (message: string) => void notes.push(message);
  const html = drawMarkup(site.items.get('1')!, libraryOf(site), note);
  const blocks = readBody(html, !content.includes('<!-- wp:'), note);
  const lines = blocks.map((block) => {
    const { _type, style, listItem, level, children, markDefs, caption, title } = block;
    if (_type === 'table') {
      const rows = block.rows.map(({ cells }) => cells.join('|')).join(' / ');
      return `table${block.headerRow ? ' with headings' : ''}: ${rows}${caption ? ` (${caption})` : ''}`;
    }
    if (_type !== 'block')
      return `${_type}: ${block.src ?? block.url}${(caption ?? title) ? ` (${caption ?? title})` : ''}`;
    const name = (mark) => markDefs.find(({ _key }) => _key === mark)?.href ?? mark;
    const text = children.map(({ text, marks }) =>
      marks[0] ? `{${marks.map(name)} ${text}}` : text,
    );
    return `${listItem ? `${listItem}${level}: ` : style === 'normal' ? '' : `${style}: `}${text.join('')}`;
  });
  return { lines, notes, blocks, words: compareWords(html, blocks) };
}
