// A clause is cited by its number, so (c) or 4.2 must not become 1. Each item's own number rides
// through the conversion in its text, and stays there if the site would count otherwise.

import { markerStyle, nestLists, type Block, type List } from '../rich-text';
import { textsIn } from './fonts';
import { lineOf } from './table';

/** Unicode keeps these two for a program's own use. */
const carried = (number: string): string => `\ufdd0${number}\ufdd1`;
const CARRIED = /\ufdd0(.*?)\ufdd1\s*/;

const TYPES: Record<string, string> = {
  ...{ 1: 'decimal', a: 'lower-alpha', A: 'upper-alpha' },
  ...{ i: 'lower-roman', I: 'upper-roman' },
};
const ONES = ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'];

function written(count: number, style = ''): string {
  const small =
    /alpha|latin/.test(style) && count <= 26
      ? String.fromCharCode(96 + count)
      : style.includes('roman') && count < 40
        ? `${'x'.repeat(Math.floor(count / 10))}${ONES[count % 10]}`
        : String(count);
  return style.startsWith('upper') ? small.toUpperCase() : small;
}

function carry(number: string, texts: Node[]): void {
  const first = texts.find(({ textContent }) => textContent?.trim());
  if (first) first.textContent = carried(number) + (first.textContent ?? '');
}

/** Puts each item's number, as the writer saw it, at the start of its text. */
export function carryNumbers(body: HTMLElement): void {
  for (const marker of body.querySelectorAll('[style*="mso-list:Ignore"]')) {
    const item = marker.closest('p, h1, h2, h3, h4, h5, h6');
    if (item?.matches('p')) {
      carry(
        lineOf(marker),
        textsIn(item).filter((text) => !marker.contains(text)),
      );
      continue;
    }
    // As a list of one, every numbered heading would be number 1.
    item?.removeAttribute('style');
    marker.replaceWith(`${lineOf(marker)} `);
  }
  for (const list of body.querySelectorAll('ol')) {
    const items = [...list.children].filter((child): child is HTMLElement => child.matches('li'));
    for (const [place, item] of items.entries()) {
      const style = item.style.listStyleType || list.style.listStyleType || TYPES[list.type];
      if (style || list.start > 1) carry(`${written(list.start + place, style)}.`, textsIn(item));
    }
  }
}

type Span = { text?: string } | undefined;

const isList = (node: unknown): node is List => (node as Block)._type === '@list';
const numberOf = ({ children }: Block): string | undefined =>
  CARRIED.exec((children?.[0] as Span)?.text ?? '')?.[1];

/** Every item of a list, however deep, and whether the site would give it its own number. */
function itemsOf(list: List): { key?: string; isAlike: boolean }[] {
  return list.children.flatMap((item, place) => {
    const own = list.listItem === 'number' && numberOf(item)?.replace(/^[([]|[.)\]]+$/g, '');
    return [
      { key: item._key, isAlike: !own || own === written(place + 1, markerStyle(list)) },
      ...item.children.filter(isList).flatMap(itemsOf),
    ];
  });
}

/** Drops the carried numbers, or makes paragraphs that start with them. */
export function settleNumbers(blocks: Block[], lose: (loss: 'numbers') => void): void {
  const typed = new Set<string | undefined>();
  for (const items of nestLists(blocks).filter(isList).map(itemsOf)) {
    if (items.every(({ isAlike }) => isAlike)) continue;
    lose('numbers');
    for (const { key } of items) typed.add(key);
  }
  for (const block of blocks) {
    const keeps = typed.has(block._key) && block.listItem === 'number' && numberOf(block);
    for (const span of (block.children ?? []) as Span[]) {
      if (span?.text) span.text = span.text.replace(new RegExp(CARRIED, 'g'), keeps ? '$1 ' : '');
    }
    if (keeps) {
      delete block.listItem;
      delete block.level;
    }
  }
}
