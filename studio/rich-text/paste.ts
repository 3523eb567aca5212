import { htmlToPortableText, type DeserializerRule } from '@portabletext/html';
import { compileSchema, defineSchema, isSpan, isTextBlock } from '@portabletext/schema';
import type { PortableTextBlock } from '@portabletext/schema';
import { safeHref } from '../../domain/addresses/links';
import { TABLE_LIMITS } from '../../domain/rich-text';
import { lineOf, readTable, type PastedTable } from './pasted-table';

/** Word writes about ten times its text in markup, so this is some hundreds of pages. */
export const MAX_PASTE_LENGTH = 10_000_000;

const some = (count: number, one: string, many = `${one}s`): string =>
  count === 1 ? `1 ${one}` : `${count} ${many}`;

/** What staff are told of each thing that a paste could not keep as it was. */
const LOSSES = {
  picture: (count: number) =>
    `Left out ${some(count, 'picture or equation', 'pictures or equations')}. Save each as a file, and add it with Picture.`,
  film: (count: number) =>
    `Left out ${some(count, 'film or frame', 'films or frames')}. Add a film with Film.`,
  struck: (count: number) => `Left out ${some(count, 'passage')} of struck-out text.`,
  link: (count: number) =>
    `Kept the words of ${some(count, 'link')} to a footnote, a bookmark or a file on your computer, but not the link.`,
  restarted: (count: number) =>
    `${some(count, 'numbered list now starts', 'numbered lists now start')} from 1 again. Check the numbers.`,
  merged: (count: number) =>
    `Split ${some(count, 'merged cell')}, and repeated the text in each part.`,
  cellLink: (count: number) =>
    `Left out the links in ${some(count, 'table')}: a cell holds plain text.`,
  tooLarge: (count: number) =>
    `Left out ${some(count, 'table')} of more than ${TABLE_LIMITS.rows} rows or ${TABLE_LIMITS.columns} columns. Offer it as a download.`,
};

type Lose = (loss: keyof typeof LOSSES) => void;

const named = (...names: string[]) => names.map((name) => ({ name }));

/** Ours, but with all six headings, which are brought down to two afterwards. */
const schema = compileSchema(
  defineSchema({
    styles: named('normal', 'h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'blockquote'),
    lists: named('bullet', 'number'),
    decorators: named('strong', 'em', 'sub', 'sup'),
    annotations: [{ name: 'link', fields: [{ name: 'href', type: 'string' }] }],
    blockObjects: named('table'),
  }),
);

/** Word writes these signs as other letters in its Symbol font, and µg must not become mg. */
const SYMBOL_FONT: Record<string, string> = {
  ...{ a: 'α', b: 'β', g: 'γ', d: 'δ', h: 'η', l: 'λ', m: 'µ', p: 'π', r: 'ρ', s: 'σ' },
  ...{ D: 'Δ', S: 'Σ', W: 'Ω', '£': '≤', '³': '≥', '´': '×', '»': '≈', '®': '→', '·': '•' },
};

function styled(root: ParentNode, style: RegExp): Element[] {
  return [...root.querySelectorAll('[style]')].filter((element) =>
    style.test(element.getAttribute('style') ?? ''),
  );
}

function removeWhatCannotBeKept(body: HTMLElement, lose: Lose): void {
  for (const hidden of styled(body, /display:\s*none|mso-hide:\s*all/)) hidden.remove();
  const kinds = {
    picture: [...body.querySelectorAll('img, svg, math')],
    film: [...body.querySelectorAll('iframe, video, audio, object, embed')],
    // Without its line, it would read as if it still held.
    struck: [...body.querySelectorAll('s, strike, del'), ...styled(body, /line-through/)],
  };
  for (const [loss, elements] of Object.entries(kinds)) {
    for (const element of elements) {
      if (!element.isConnected) continue;
      lose(loss as keyof typeof kinds);
      if (element.matches('td, th')) element.replaceChildren();
      else element.remove();
    }
  }
  for (const link of body.querySelectorAll('a[href]')) {
    if (!(safeHref(link.getAttribute('href')) ?? '#').startsWith('#')) continue;
    link.removeAttribute('href');
    lose('link');
  }
}

/** Turns what only a style or a font says into plain HTML. */
function spellOut(body: HTMLElement): void {
  for (const span of styled(body, /(?<!-)font-family:\s*["']?Symbol\b/i)) {
    if (span.querySelector(':not(span)')) continue;
    span.textContent = span.textContent.replace(/./g, (letter) => SYMBOL_FONT[letter] ?? letter);
  }
  for (const tag of ['sub', 'sup']) {
    for (const span of styled(body, new RegExp(`vertical-align:\\s*${tag}`))) {
      if (!span.matches('span') || span.closest(tag) || span.querySelector(tag)) continue;
      // Google Docs and Word on the web put one span in another, and only the outer one's text is read.
      let run = span.closest('.TextRun') ?? span;
      while (run.parentElement?.matches('span') && run.parentElement.childNodes.length === 1) {
        run = run.parentElement;
      }
      const wrapper = body.ownerDocument.createElement(tag);
      run.replaceWith(wrapper);
      wrapper.append(run);
    }
  }
}

const isWordItem = (element: Element | null | undefined): boolean =>
  /mso-list:\s*l\d/.test(element?.getAttribute('style') ?? '');

function keepNumbers(body: HTMLElement, lose: Lose): void {
  for (const marker of styled(body, /mso-list:\s*Ignore/)) {
    const item = marker.closest('p, h1, h2, h3, h4, h5, h6');
    if (item?.matches('p')) {
      const isFirst = !isWordItem(item.previousElementSibling);
      if (isFirst && Number(/\d+/.exec(marker.textContent)?.[0]) > 1) lose('restarted');
      continue;
    }
    // As a list of one, every numbered heading would be number 1.
    item?.removeAttribute('style');
    marker.replaceWith(`${lineOf(marker)} `);
  }
  for (const list of body.querySelectorAll<HTMLOListElement>('ol[start]')) {
    // Word on the web writes each item as a list of its own.
    const before = (list.closest('.ListContainerWrapper') ?? list).previousElementSibling;
    if (list.start > 1 && !before?.matches('ol, ul, .ListContainerWrapper')) lose('restarted');
  }
}

/** Puts a marker in the place of each table, and gives the tables by their markers. */
function liftTables(body: HTMLElement, lose: Lose): Map<Node, PastedTable> {
  const lifted = new Map<Node, PastedTable>();
  for (const element of body.querySelectorAll('table')) {
    if (!element.isConnected) continue;
    const [only, ...others] = [...element.rows].flatMap((row) => [...row.cells]);
    // One cell is a box around some text, or a figure copied from a sheet.
    if (others.length === 0) {
      element.replaceWith(...(only?.childNodes ?? []));
      continue;
    }
    const table = readTable(element, lose);
    const above = element.previousElementSibling;
    if (table && !table.caption && above?.matches('.MsoCaption')) {
      table.caption = lineOf(above);
      above.remove();
    }
    const marker = body.ownerDocument.createElement('hr');
    element.replaceWith(marker);
    if (table?.rows[0]) lifted.set(marker, table);
  }
  return lifted;
}

/** The page's title is its only first heading, which leaves a text two sizes. */
function headingStyles(blocks: PortableTextBlock[]): Record<string, string> {
  const used = new Set(blocks.map(({ style }) => style));
  const h2 = used.has('h1') && !used.has('h3') ? 'h3' : 'h2';
  return { h1: 'h2', h2, h4: 'h3', h5: 'h3', h6: 'h3' };
}

export interface Pasted {
  blocks: PortableTextBlock[];
  /** A sentence for each kind of thing that was left out or changed. */
  notes: string[];
}

/** Rich text from the HTML that Word, Google Docs, a spreadsheet or a web page was copied as. */
export function readPaste(html: string, page: Document, keyGenerator: () => string): Pasted {
  const lost = new Map<keyof typeof LOSSES, number>();
  const lose: Lose = (loss) => void lost.set(loss, (lost.get(loss) ?? 0) + 1);
  removeWhatCannotBeKept(page.body, lose);
  spellOut(page.body);
  const tables = liftTables(page.body, lose);
  keepNumbers(page.body, lose);

  const tableRule: DeserializerRule = {
    deserialize(node, _next, createBlock) {
      const table = tables.get(node);
      if (!table) return undefined;
      const rows = table.rows.map((cells) => ({ _type: 'tableRow', _key: keyGenerator(), cells }));
      return createBlock({ _type: 'table', headerRow: true, ...table, rows });
    },
  };
  const blocks = htmlToPortableText(html, {
    schema,
    keyGenerator,
    parseHtml: () => page,
    rules: [tableRule],
    whitespaceMode: 'remove',
  }) as PortableTextBlock[];

  const styles = headingStyles(blocks);
  for (const block of blocks) {
    if (!isTextBlock({ schema }, block)) continue;
    block.style = styles[block.style ?? ''] ?? block.style;
    for (const span of block.children) {
      if (isSpan({ schema }, span)) span.marks = span.marks?.filter((mark) => mark !== 'underline');
    }
  }
  return { blocks, notes: [...lost].map(([loss, count]) => LOSSES[loss](count)) };
}
