import { htmlToPortableText, type DeserializerRule } from '@portabletext/html';
import { compileSchema, defineSchema, isSpan, isTextBlock } from '@portabletext/schema';
import type { PortableTextBlock, Schema } from '@portabletext/schema';
import { counted } from '../indian-format';
import { safeHref } from '../addresses/links';
import { TABLE_LIMITS, type Block } from '../rich-text';
import { spellOutFonts } from './fonts';
import { carryNumbers, settleNumbers } from './lists';
import { lineOf, readTable, spread, type PastedTable } from './table';

/** Word writes about ten times its text in markup, so this is some hundreds of pages. */
const MAX_PASTE_LENGTH = 10_000_000;
const TOO_LONG = 'That is too much at once. Paste a part at a time, without its pictures.';

export const newKey = (): string => Math.random().toString(36).slice(2, 14);

/** What staff are told of each thing that a paste could not keep as it was. */
const LOSSES = {
  picture: (count: number) =>
    `Left out ${counted(count, 'picture or equation', 'pictures or equations')}. Save each as a file, and add it with Picture.`,
  film: (count: number) =>
    `Left out ${counted(count, 'film or frame', 'films or frames')}. Add a film with Film.`,
  struck: (count: number) => `Left out ${counted(count, 'passage')} of struck-out text.`,
  link: (count: number) =>
    `Kept the words of ${counted(count, 'link')} to a footnote, a bookmark or a file on your computer, but not the link.`,
  numbers: (count: number) =>
    `Kept the numbers or letters of ${counted(count, 'list')} as typed text, because the site would count differently.`,
  sign: (count: number) =>
    `Check ${counted(count, 'sign')} from a font such as Symbol or Wingdings, now shown as a letter.`,
  hindiFont: () =>
    'Text in a font such as Kruti Dev shows as Latin letters. Convert it to Unicode, and paste it again.',
  lines: (count: number) => `Put the lines of ${counted(count, 'cell')} on one line.`,
  merged: (count: number) =>
    `Split ${counted(count, 'merged cell')}, and repeated the text in each part.`,
  cellLink: (count: number) =>
    `Left out the links in ${counted(count, 'table')}: a cell holds plain text.`,
  tooLarge: (count: number) =>
    `Left out ${counted(count, 'table')} of more than ${TABLE_LIMITS.rows} rows or ${TABLE_LIMITS.columns} columns. Offer it as a download.`,
  around: () =>
    'Left out what was copied around the first table. Paste that into the text, outside this table.',
};

type Lose = (loss: keyof typeof LOSSES) => void;

const named = (...names: string[]) => names.map((name) => ({ name }));

/** Ours, but with all six headings, which are brought down to two afterwards. */
export const htmlSchema: Schema = compileSchema(
  defineSchema({
    styles: named('normal', 'h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'blockquote'),
    lists: named('bullet', 'number'),
    decorators: named('strong', 'em', 'sub', 'sup'),
    annotations: [{ name: 'link', fields: [{ name: 'href', type: 'string' }] }],
    blockObjects: named('table'),
  }),
);

function styled(root: ParentNode, style: RegExp): Element[] {
  return [...root.querySelectorAll('[style]')].filter((element) =>
    style.test(element.getAttribute('style') ?? ''),
  );
}

function removeWhatCannotBeKept(body: HTMLElement, lose: Lose): void {
  const unseen = [
    ...body.querySelectorAll('style, script'),
    ...styled(body, /display:\s*none|mso-hide:\s*all/),
  ];
  for (const element of unseen) element.remove();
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

/** Typists make these signs by underlining, which is not kept. */
const UNDERLINED = new Map(Object.entries({ '>': '≥', '<': '≤', '+': '±' }));

/** Turns what only a style says into plain HTML. */
function spellOutStyles(body: HTMLElement): void {
  for (const sign of [...body.querySelectorAll('u'), ...styled(body, /underline/)]) {
    const typed = sign.textContent.trim();
    const meant = UNDERLINED.get(typed);
    if (meant) sign.textContent = sign.textContent.replace(typed, meant);
  }
  for (const [tag, shift] of Object.entries({ sub: '-', sup: '' })) {
    // Word's Font › Position also moves whole lines, to level them with a picture.
    const moved = styled(body, new RegExp(`mso-text-raise:\\s*${shift}[2-9]`)).filter(
      ({ textContent }) => /^[-−+]?\d{1,2}$/.test(textContent),
    );
    for (const span of [...styled(body, new RegExp(`vertical-align:\\s*${tag}`)), ...moved]) {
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
export function headingStyles(blocks: object[]): Record<string, string> {
  const used = new Set(blocks.map((block) => (block as Block).style));
  const h2 = used.has('h1') && !used.has('h3') ? 'h3' : 'h2';
  return { h1: 'h2', h2, h4: 'h3', h5: 'h3', h6: 'h3' };
}

export interface Pasted {
  blocks: PortableTextBlock[];
  /** A sentence for each kind of thing that was left out or changed. */
  notes: string[];
}

/** A paste as plain HTML, with a tally of what is lost in reading it. */
function opened(
  html: string,
  parser: DOMParser,
): { page: Document; lose: Lose; notes: () => string[] } {
  const lost = new Map<keyof typeof LOSSES, number>();
  const lose: Lose = (loss) => void lost.set(loss, (lost.get(loss) ?? 0) + 1);
  const page = parser.parseFromString(html, 'text/html');
  removeWhatCannotBeKept(page.body, lose);
  spellOutFonts(page.body, lose);
  spellOutStyles(page.body);
  return { page, lose, notes: () => [...lost].map(([loss, count]) => LOSSES[loss](count)) };
}

/** What is pasted into a table: a range from a sheet, each cell in its place, or text as one cell. */
export function readCells(html: string, parser: DOMParser): { cells: string[][]; notes: string[] } {
  if (html.length > MAX_PASTE_LENGTH) return { cells: [['']], notes: [TOO_LONG] };
  const { page, lose, notes } = opened(html, parser);
  if (page.querySelector('a[href]')) lose('cellLink');
  const table = page.querySelector('table');
  const cells = table ? spread(table, lose) : [[lineOf(page.body)]];
  table?.remove();
  if (table && lineOf(page.body)) lose('around');
  return { cells, notes: notes() };
}

/** Rich text from the HTML that Word, Google Docs, a spreadsheet or a web page was copied as. */
export function readPaste(html: string, parser: DOMParser, keyGenerator: () => string): Pasted {
  if (html.length > MAX_PASTE_LENGTH) return { blocks: [], notes: [TOO_LONG] };
  const { page, lose, notes } = opened(html, parser);
  const schema = htmlSchema;
  const tables = liftTables(page.body, lose);
  carryNumbers(page.body);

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

  settleNumbers(blocks, lose);
  const styles = headingStyles(blocks);
  for (const block of blocks) {
    if (!isTextBlock({ schema }, block)) continue;
    block.style = styles[block.style ?? ''] ?? block.style;
    for (const span of block.children) {
      if (isSpan({ schema }, span)) span.marks = span.marks?.filter((mark) => mark !== 'underline');
    }
  }
  return { blocks, notes: notes() };
}
