import { smallText } from './small-text';

/** Anything larger belongs in a download. */
export const TABLE_LIMITS = { rows: 500, columns: 20 };

/** The paragraph styles that are shown in a box. */
export const CALL_OUTS: readonly string[] = ['callout', 'warning'];

/** How a list's items are marked at each depth, as in the editor. */
const MARKERS = {
  number: ['decimal', 'lower-alpha', 'lower-roman'],
  bullet: ['disc', 'circle', 'square'],
};

export interface Block {
  _type: string;
  _key?: string;
  style?: string;
  listItem?: string;
  level?: number;
  children?: unknown[];
}

/** The node that @portabletext/react renders as a list. An item's sub-lists are among its children. */
export interface List extends Block {
  _type: '@list';
  listItem: string;
  level: number;
  children: (Block & { children: unknown[] })[];
}

export interface CallOut extends Block {
  _type: 'callOut';
  tone: string;
  blocks: Block[];
}

/** The CSS name for the kind of marker that a list has. */
export function markerStyle({
  listItem,
  level,
}: Pick<List, 'listItem' | 'level'>): string | undefined {
  const styles = listItem === 'number' ? MARKERS.number : MARKERS.bullet;
  return styles[(level - 1) % styles.length];
}

const levelOf = ({ level }: Block): number =>
  Number.isInteger(level) ? Math.max(level ?? 1, 1) : 1;

/**
 * Nests list items as the editor shows them. The renderer's own nesting starts the outer list
 * afresh wherever an inner one changes between bullets and numbers.
 */
export function nestLists(blocks: Block[]): Block[] {
  const nested: Block[] = [];
  const open: List[] = [];
  for (const block of blocks) {
    const { listItem } = block;
    if (block._type !== 'block' || typeof listItem !== 'string') {
      open.length = 0;
      nested.push(block);
      continue;
    }
    const level = levelOf(block);
    const isEnded = (list: List | undefined) =>
      list && (list.level > level || (list.level === level && list.listItem !== listItem));
    while (isEnded(open.at(-1))) open.pop();

    let list = open.at(-1);
    if (list?.level !== level) {
      const siblings = list?.children.at(-1)?.children ?? nested;
      list = {
        _type: '@list',
        _key: block._key && `${block._key}-list`,
        listItem,
        level,
        children: [],
      };
      siblings.push(list);
      open.push(list);
    }
    list.children.push({ ...block, children: [...(block.children ?? [])] });
  }
  return nested;
}

/** Gathers neighbouring paragraphs and list items of one call-out style into one box. */
export function gatherCallOuts(blocks: Block[]): Block[] {
  const gathered: Block[] = [];
  let box: CallOut | undefined;
  for (const block of blocks) {
    const { style = '' } = block;
    if (!CALL_OUTS.includes(style)) {
      box = undefined;
      gathered.push(block);
      continue;
    }
    if (box?.tone !== style) {
      box = { _type: 'callOut', _key: block._key, tone: style, blocks: [] };
      gathered.push(box);
    }
    box.blocks.push({ ...block, style: 'normal' });
  }
  return gathered;
}

function spanText(span: unknown): string {
  const { text, marks } = (span ?? {}) as { text?: unknown; marks?: unknown };
  if (typeof text !== 'string') return '';
  const small = (['sup', 'sub'] as const).find((mark) => [marks].flat().includes(mark));
  return small ? smallText(small, text) : text;
}

/** A block's words with no formatting, in which 10⁵ is still not 105. */
export const plainText = ({ children }: Pick<Block, 'children'>): string =>
  Array.isArray(children) ? children.map(spanText).join('') : '';

/** A whole text in the same way, with a blank line between paragraphs. */
export const plainParagraphs = (blocks: Block[]): string =>
  blocks.map(plainText).filter(Boolean).join('\n\n');

export interface Part {
  /** The block that heads it. */
  key: string;
  /** Made from its words, so that a link to it outlives other edits. */
  id: string;
  title: string;
  isMinor: boolean;
}

/** A text's headings, in order. */
export function partsOf(blocks: Block[]): Part[] {
  const taken = new Set<string>();
  return blocks.flatMap((block) => {
    const { _key: key, style } = block;
    const title = style === 'h2' || style === 'h3' ? plainText(block).trim() : '';
    if (!title || !key) return [];
    const words =
      title
        .normalize('NFKC')
        .toLowerCase()
        .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
    const name = ['part', ...words.slice(0, 8)].join('-');
    let id = name;
    for (let copy = 2; taken.has(id); copy++) id = `${name}-${copy}`;
    taken.add(id);
    return { key, id, title, isMinor: style === 'h3' };
  });
}
