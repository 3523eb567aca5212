import { htmlToPortableText, type DeserializerRule } from '@portabletext/html';
import { safeHref } from '../../../../domain/addresses/links';
import { readFilm, readMap } from '../../../../domain/embeds';
import { spellOutFonts } from '../../../../domain/html/fonts';
import { carryNumbers, settleNumbers } from '../../../../domain/html/lists';
import { headingStyles, htmlSchema } from '../../../../domain/html/paste';
import { lineOf, readTable, spread } from '../../../../domain/html/table';
import { TABLE_LIMITS, type Block } from '../../../../domain/rich-text';
import { unescaped } from '../locate-asset';
import { flatten } from './paragraphs';
import { parseHtml, quoted, type Note } from './plain-text';

/** A picture whose file has yet to be found. */
export interface WantedPicture extends Block {
  _type: 'picture';
  src: string;
  /** Its id in the media library. */
  attachment?: string;
  alt?: string;
  caption?: string;
}

/** A paragraph whose links still lead where they did on the old site. */
export interface Paragraph extends Block {
  children: { _type: 'span'; _key: string; text: string; marks: string[] }[];
  markDefs: { _type: 'link'; _key: string; href?: string }[];
}

export type BodyBlock = Block & Record<string, unknown>;

const LONGEST = { caption: 200, filmTitle: 120 };
const FRAMES = 'iframe, video, audio, embed, object';
const SHOWN = `img, table, ${FRAMES}`;
const OWN_FILE = /\.(jpe?g|png|gif|webp|avif)([?#]|$)|[?&]attachment_id=/i;

/** The styles with which a broken-into site hides its links. Each is all of its parts. */
const HIDING = [
  [/display:none|visibility:hidden/],
  [/(^|;)(left|top|text-indent):-([5-9]\d\d|\d{4,})/],
  [/overflow:hidden/, /(^|;)height:[12]px/],
];

const select = (root: ParentNode, selector: string): Element[] => [
  ...root.querySelectorAll(selector),
];

const CHANGES = {
  merged: 'Split the merged cells of a table, and repeated their text in each part.',
  lines: "Put the lines of a table's cell on one line.",
  cellLink: 'A cell holds plain text, so the links in a table are listed under it.',
  tooLarge: `Made paragraphs of a table of more than ${TABLE_LIMITS.rows} rows or ${TABLE_LIMITS.columns} columns.`,
  numbers: 'Kept the numbers of a list as typed text, because the site would count differently.',
  sign: 'Check the signs that were in a font such as Symbol: they may now show as letters.',
  hindiFont: 'Text in a font such as Kruti Dev shows as Latin letters. Convert it to Unicode.',
};

function removeWhatCannotBeShown(body: HTMLElement, note: Note): void {
  const repeats = '.wp-block-file__button, .wp-block-file__embed, noscript:has(> img:only-child)';
  for (const element of select(body, `style, svg[aria-hidden], ${repeats}`)) element.remove();
  for (const element of select(body, '[style]')) {
    const style = (element.getAttribute('style') ?? '').replace(/\s/g, '').toLowerCase();
    const isHidden = HIDING.some((parts) => parts.every((part) => part.test(style)));
    if (isHidden) element.toggleAttribute('hidden', true);
  }
  const kinds = {
    'a script': 'script',
    'a form': 'form, select, textarea, input',
    'a drawing': 'svg, canvas',
    'hidden text': '[hidden]',
  };
  for (const [kind, selector] of Object.entries(kinds)) {
    for (const element of select(body, selector)) {
      if (!element.isConnected) continue;
      const words = element.localName === 'script' ? '' : lineOf(element);
      if (words || kind !== 'hidden text')
        note(`Left out ${kind}${words ? `: ${quoted(words)}` : '.'}`);
      element.remove();
    }
  }
}

/** Says in words what only a style or a small picture said. */
function spellOut(body: HTMLElement, note: Note): void {
  for (const emoji of select(body, 'img.emoji, img.wp-smiley')) {
    emoji.replaceWith(emoji.getAttribute('alt') ?? '');
  }
  const surround = (element: Element, before: string, after: string): void => {
    element.prepend(before);
    element.append(after);
  };
  for (const quotation of select(body, 'q')) surround(quotation, '“', '”');
  // Without its line, it would read as if it still held.
  for (const struck of select(body, 's, strike, del, [style*="line-through"]')) {
    if (!lineOf(struck)) continue;
    note(`Marked ${quoted(lineOf(struck))} as struck out in words, as the site has no such style.`);
    surround(struck, '[struck out: ', ']');
  }
  spellOutFonts(body, (change) => note(CHANGES[change]));
}

function linkTo(href: string, words: string, page: Document, tag = 'p'): Element {
  const line = page.createElement(tag);
  const link = line.appendChild(page.createElement('a'));
  link.setAttribute('href', href);
  link.textContent =
    words || unescaped(/[^/]+\.\w{3,4}$/.exec(href.replace(/^\w+:\/\/[^/]*/, ''))?.[0] ?? href);
  return line;
}

/** The caption of a figure that holds just this. One that does not fit stays as a paragraph. */
function takeCaption(element: Element, most: number): string | undefined {
  const figure = element.closest('figure, .wp-caption');
  if (!figure || select(figure, SHOWN).length > 1) return undefined;
  const caption = figure.querySelector('figcaption, .wp-caption-text');
  const words = caption ? lineOf(caption) : '';
  if (!words || words.length > most || caption?.querySelector(`a[href], ${SHOWN}`))
    return undefined;
  caption?.remove();
  return words;
}

/** The classic editor's caption is whatever follows the picture, or else a setting. */
function markCaptions(body: HTMLElement): void {
  for (const figure of select(body, 'figure.wp-caption:not(:has(figcaption))')) {
    const caption = body.ownerDocument.createElement('figcaption');
    const isPicture = (node: Node): boolean => node.contains(figure.querySelector(SHOWN));
    caption.append(...[...figure.childNodes].filter((node) => !isPicture(node)));
    caption.insertAdjacentHTML('afterbegin', `${figure.getAttribute('title') ?? ''} `);
    figure.append(caption);
  }
}

type Objects = Map<Node, BodyBlock>;

function readTables(body: HTMLElement, objects: Objects, note: Note): void {
  const page = body.ownerDocument;
  for (const table of body.querySelectorAll('table')) {
    // One that only lays a page out is read as boxes.
    if (select(table, 'td, th').length < 2 || table.querySelector('table, h1, h2')) continue;
    const links = select(table, 'a[href]').map((link) => {
      const row = [...(link.closest('tr')?.cells ?? [])].map(lineOf);
      const subject = row.find(
        (cell) => /\p{L}/u.test(cell) && !cell.includes(lineOf(link) || '\n'),
      );
      const words = [subject, lineOf(link)].filter(Boolean).join(': ');
      return linkTo(link.getAttribute('href') ?? '', words, page, 'li');
    });
    const shown = select(table, `img, ${FRAMES}`);
    if (shown[0]) note('A cell holds plain text, so the pictures in a table are under it.');
    const typed = takeCaption(table, LONGEST.caption);
    table.after(...shown, ...links);

    const read = readTable(table, (change) => note(CHANGES[change]));
    const paragraphOf = (textContent = ''): Element =>
      Object.assign(page.createElement('p'), { textContent });
    if (!read?.rows[0]) {
      const rows = spread(table, () => {}).map((cells) => cells.filter(Boolean).join(' | '));
      table.replaceWith(
        ...[table.caption ? lineOf(table.caption) : '', ...rows, typed].map(paragraphOf),
      );
      continue;
    }
    const caption = [read.caption, typed].filter(Boolean).join('. ');
    const fits = caption.length <= LONGEST.caption;
    if (!fits) table.before(paragraphOf(caption));
    const top = table.rows[read.caption && !table.caption ? 1 : 0];
    const isHeading = (cell: Element): boolean =>
      cell.matches('th, thead *') ||
      lineOf(cell) === select(cell, 'b, strong').map(lineOf).join(' ');
    objects.set(table, {
      _type: 'table',
      ...(caption && fits && { caption }),
      headerRow: [...(top?.cells ?? [])].every(isHeading),
      rows: read.rows.map((cells, place) => ({ _type: 'tableRow', _key: `row${place}`, cells })),
    });
  }
}

function readFrames(body: HTMLElement, objects: Objects, note: Note): void {
  for (const frame of select(body, FRAMES)) {
    if (!frame.isConnected) continue;
    const address = [frame, ...select(frame, 'source, embed')]
      .flatMap((source) => ['data-src', 'src', 'data'].map((name) => source.getAttribute(name)))
      .find(Boolean)
      ?.replace(/^\/\//, 'https://');
    const named = frame.getAttribute('title')?.slice(0, LONGEST.filmTitle) ?? '';
    const film = readFilm(address);
    if (film) {
      const title = takeCaption(frame, LONGEST.filmTitle) ?? named;
      objects.set(frame, { _type: 'film', url: film.href, ...(title && { title }) });
      frame.replaceChildren();
    } else if (address && safeHref(address)) {
      const map = readMap(address);
      note(`Made a link of what was shown from ${map?.provider ?? address}.`);
      frame.replaceWith(linkTo(map?.href ?? address, map?.provider ?? named, body.ownerDocument));
    } else {
      note(`Left out a frame or player with no usable address.`);
      frame.remove();
    }
  }
}

function readPictures(body: HTMLElement, objects: Objects): void {
  for (const image of select(body, 'img')) {
    const given = (...names: string[]): string | undefined =>
      names.map((name) => image.getAttribute(name)?.trim()).find(Boolean);
    const picture: WantedPicture = {
      _type: 'picture',
      // Lazy loading leaves a blank in `src`.
      src: given('data-lazy-src', 'data-src', 'src') ?? '',
      attachment: /\bwp-image-(\d+)/.exec(image.className)?.[1],
      alt: given('alt', 'title'),
      caption: takeCaption(image, LONGEST.caption),
    };
    objects.set(image, { ...picture });
    // A picture here cannot be a link, so one that led to more than itself is followed by its link.
    const link = image.closest('a[href]:not([rel~="attachment"])');
    const href = link?.getAttribute('href');
    if (
      link &&
      href &&
      !lineOf(link) &&
      !OWN_FILE.test(href) &&
      !image.closest('.wp-block-gallery')
    ) {
      link.after(linkTo(href, picture.alt ?? '', body.ownerDocument));
      link.removeAttribute('href');
    }
  }
}

/** The converter's time grows with the square of the paragraphs that it is given. */
const AT_ONCE = 25;

const ALONE = /(?<=^|<p>|<p [^<>]{0,200}>)[ \t]*(https?:\/\/[^\s<>"]+)[ \t]*(?=$|<\/p>)/gm;

/** A post's HTML as rich text, with its pictures and links still to be looked up. */
export function readBody(html: string, isClassic: boolean, note: Note): BodyBlock[] {
  // WordPress shows a film or a card in the place of an address on a line by itself.
  const page = parseHtml(html.replace(ALONE, '<iframe src="$1"></iframe>'));
  const { body } = page;
  const objects: Objects = new Map();
  removeWhatCannotBeShown(body, note);
  spellOut(body, note);
  markCaptions(body);
  readTables(body, objects, note);
  readFrames(body, objects, note);
  readPictures(body, objects);
  // The site starts again from 1 after a picture.
  for (const list of body.querySelectorAll('ol')) {
    if (select(list, '*').some((element) => objects.has(element))) list.type ||= '1';
  }
  carryNumbers(body);
  const { row, forms } = flatten(body, (element) => objects.has(element), isClassic);

  const ours: DeserializerRule = {
    deserialize(node, next, createBlock) {
      const [object, form] = [objects.get(node), forms.get(node)];
      if (object) return createBlock(object);
      return form && { _type: 'block', ...form, markDefs: [], children: next(node.childNodes) };
    },
  };
  let keys = 0;
  const options = {
    schema: htmlSchema,
    keyGenerator: () => `k${keys++}`,
    parseHtml: () => page,
    rules: [ours],
    whitespaceMode: 'remove' as const,
  };
  const blocks: BodyBlock[] = [];
  for (let start = 0; start < row.length; start += AT_ONCE) {
    page.body = page.createElement('body');
    page.body.append(...row.slice(start, start + AT_ONCE));
    page.body.normalize();
    blocks.push(...(htmlToPortableText('', options) as BodyBlock[]));
  }
  settleNumbers(blocks, (change) => note(CHANGES[change]));
  const styles = headingStyles(blocks);
  for (const block of blocks) if (block.style) block.style = styles[block.style] ?? block.style;
  return blocks;
}
