// A count of the words that arrived, made apart from the conversion so that it can catch its faults.

import type { BodyBlock } from './body';
import { isBox } from './paragraphs';
import { parseHtml } from './plain-text';

export interface Words {
  total: number;
  /** In the order that the post had them. */
  lost: string[];
}

const wordsIn = (text: string): string[] =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

function shownText(html: string): string {
  const { body } = parseHtml(html);
  for (const element of body.querySelectorAll('*')) {
    if (element.matches('script, style')) element.remove();
    else if (
      isBox(element) ||
      element.matches('br, img, cite, s, del, strike, .wp-block-file__button')
    ) {
      element.prepend(' ');
      element.append(' ');
    }
  }
  // An address becomes a link or a film, and is not among the words.
  return body.textContent.replace(/https?:\/\/\S+/g, ' ');
}

function textOf(block: BodyBlock): string {
  const cells = ((block.rows ?? []) as { cells: string[] }[]).flatMap((row) => row.cells);
  const spans = ((block.children ?? []) as { text: string }[]).map(({ text }) => text);
  return [spans.join(''), block.caption, block.title, ...cells].filter(Boolean).join(' ');
}

export function compareWords(html: string, blocks: BodyBlock[]): Words {
  const arrived = new Map<string, number>();
  for (const word of wordsIn(blocks.map(textOf).join(' '))) {
    arrived.set(word, (arrived.get(word) ?? 0) + 1);
  }
  const words = wordsIn(shownText(html));
  const lost = words.filter((word) => {
    const left = arrived.get(word) ?? 0;
    arrived.set(word, left - 1);
    return left <= 0;
  });
  return { total: words.length, lost };
}
