// WordPress stores HTML with holes in it: shortcodes, and blocks that are drawn as the page is shown.
// Those that hold the post's own text or pictures are filled in here, and the rest are reported.

import escapeHtml from 'escape-html';
import { z } from 'zod';
import {
  attribute,
  BUILDERS,
  isSwitchedOff,
  pageBuilder,
  withRawHtml,
  type Attributes,
} from './builders';
import { metaOf, type Item, type OldSite } from './export-file';
import { plain, shortened, type Note } from './plain-text';

/** What one post's markup may draw on from the rest of the export. */
export interface Library {
  items: OldSite['items'];
  /** The pictures that were uploaded to each post, which a bare [gallery] shows. */
  attached: Map<string, Item[]>;
  /** TablePress's tables, by the id in their shortcode. */
  tables: Map<string, Item>;
}

export function libraryOf({ items }: OldSite): Library {
  const library: Library = { items, attached: new Map(), tables: new Map() };
  for (const item of [...items.values()].sort((one, other) => one.order - other.order)) {
    for (const id of metaOf(item, '_tablepress_export_table_id').split(',')) {
      if (id) library.tables.set(id, item);
    }
    if (!/\.(jpe?g|png|gif|webp|avif)$/i.test(item.fileUrl)) continue;
    if (!library.attached.has(item.parent)) library.attached.set(item.parent, []);
    library.attached.get(item.parent)?.push(item);
  }
  return library;
}

function fromJson<Value>(schema: z.ZodType<Value>, json: string): Value | undefined {
  try {
    return schema.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}

const SETTINGS = z.record(z.string(), z.unknown());
const FOOTNOTES = z.array(z.object({ content: z.string() }));
const ROWS = z.array(z.array(z.string()));

const COMMENT = /<!--([\s\S]*?)(?:-->|$)/g;
const DRAWN_BLOCK = /^\s*wp:([\w/-]+)\s+(\{.*\})?\s*\/$/s;
/** Patterns can hold patterns, and so themselves. */
const MOST_PATTERNS = 100;

function withBlocksDrawn(post: Item, { items }: Library, note: Note): string {
  const leftOut = new Set<string>();
  let patterns = 0;
  /** For each block that is open, whether its writer has hidden it. */
  const open: boolean[] = [];

  function draw(_comment: string, inside: string): string {
    const [, name, json = '{}'] = DRAWN_BLOCK.exec(inside) ?? [];
    if (!name && /^\s*wp:/.test(inside)) {
      open.push(/"blockVisibility":\s*false/.test(inside));
      return open.at(-1) ? '<div hidden>' : '';
    }
    if (/^\s*\/wp:/.test(inside)) return open.pop() ? '</div>' : '';
    if (!name) return /^(more|nextpage)\b/.test(inside) ? '\n\n' : '';
    const settings = fromJson(SETTINGS, json) ?? {};
    const pattern = name === 'block' && items.get(String(settings.ref));
    if (pattern && pattern.type === 'wp_block' && ++patterns <= MOST_PATTERNS) {
      return pattern.content.replace(COMMENT, draw);
    }
    const footnotes = name === 'footnotes' && fromJson(FOOTNOTES, metaOf(post, 'footnotes'));
    if (footnotes) return `<ol>${footnotes.map(({ content }) => `<li>${content}`).join('')}</ol>`;
    // A plugin's block may keep its words among its settings.
    if (/\p{L} \p{L}/u.test(json)) note(`Left out the block ${name}: ${shortened(json, 400)}`);
    else leftOut.add(name);
    return '';
  }

  const html = post.content.replace(COMMENT, draw);
  if (leftOut.size > 0) {
    note(`Left out blocks that only WordPress can draw: ${[...leftOut].join(', ')}.`);
  }
  return html;
}

function attributesIn(written: string): Attributes {
  const pairs = written.matchAll(/([\w-]+)\s*=\s*(?:["“”]([^"“”″]*)["”″]|'([^']*)'|([^\s'"]+))/g);
  return Object.fromEntries(
    [...pairs].map(([, name = '', ...values]) => [name.toLowerCase(), values.find(Boolean) ?? '']),
  );
}

function figureOf({ id, fileUrl, excerpt }: Item): string {
  const picture = `<img class="wp-image-${id}" src="${escapeHtml(fileUrl)}">`;
  return `<figure>${picture}<figcaption>${excerpt}</figcaption></figure>`;
}

function tableOf({ content }: Item): string | undefined {
  const rowOf = (cells: string[], place: number): string =>
    `<tr>${cells.map((cell) => (place === 0 ? '<th>' : '<td>') + cell).join('')}`;
  const rows = fromJson(ROWS, content);
  return rows && `<table>${rows.map(rowOf).join('')}</table>`;
}

const PLAYERS = /^(embed|audio|video|youtube|vimeo|pdf-embedder|(vc|et_pb)_video)$/;
const SHORTCODE =
  /<(script|style)\b[\s\S]*?(?:<\/\1>|$)|\[(\[?)(\/?)([a-z][\w-]{0,60})((?:[\s=/][^[\]]{0,4000})?)\](\]?)/gi;

/**
 * WordPress knows a shortcode by a list that the export lacks. So [sic] and [at pH=7] stay as text,
 * and a shortcode is what has quoted settings, an end, a name no writer would use, or a line to itself.
 */
function withShortcodesDrawn(html: string, post: Item, library: Library, note: Note): string {
  const paired = new Set([...html.matchAll(/\[\/([\w-]+)\]/g)].map(([, name]) => name));
  const builder = pageBuilder(paired, note);

  function pictures(ids: string): string {
    const find = (id: string): string => {
      const picture = library.items.get(id);
      if (!picture?.fileUrl) note(`Picture ${id} of the media library is not in the export.`);
      return picture?.fileUrl ? figureOf(picture) : '';
    };
    return (ids.match(/\d+/g) ?? []).map(find).join('');
  }

  function draw(name: string, written: string): string | undefined {
    const has = attributesIn(written);
    if (BUILDERS.test(name) && isSwitchedOff(has)) return builder.open(name, has, pictures);
    if (/^(wp_)?caption$/.test(name)) {
      return `<figure class="wp-caption" title=${attribute(has.caption ?? '')}>`;
    }
    if (/gallery$/.test(name) || /_image$/.test(name)) {
      const ids = has.ids ?? has.include ?? has.images ?? has.gallery_ids ?? has.image;
      const own = name === 'gallery' && library.attached.get(has.id ?? post.id);
      if (has.src) return `<img src=${attribute(has.src)} alt=${attribute(has.alt ?? '')}>`;
      if (ids) return pictures(ids);
      if (own) return own.map(figureOf).join('');
    }
    const address = PLAYERS.test(name) && /https?:\/\/[^\s"'“”]+/.exec(written)?.[0];
    if (address) return `<iframe src=${attribute(address)}></iframe>`;
    if (PLAYERS.test(name) && paired.has(name)) return '\n\n';
    const table = name === 'table' && library.tables.get(has.id ?? '');
    if (table) return tableOf(table);
    return BUILDERS.test(name) ? builder.open(name, has, pictures) : undefined;
  }

  function close(name: string): string {
    if (/^(wp_)?caption$/.test(name)) return '</figure>';
    if (BUILDERS.test(name)) return builder.close(name);
    return PLAYERS.test(name) ? '\n\n' : ' ';
  }

  function replace(
    tag: string,
    ...found: [string, string, string, string, string, string, number]
  ) {
    const [script, before, isEnd, name, written, after, at] = found;
    if (script) return tag;
    if (before && after) return tag.slice(1, -1);
    const isAlone =
      /(^|\n|<p>)\s*$/.test(html.slice(Math.max(at - 8, 0), at)) &&
      /^\s*(\n|<\/p>|$)/.test(html.slice(at + tag.length, at + tag.length + 8));
    const isShortcode =
      paired.has(name) ||
      (/^[a-z]/.test(name) &&
        (/\w=["'“”]|\bids?=|^=|\/$/.test(written) ||
          /_|^gallery$/.test(name) ||
          (PLAYERS.test(name) && /https?:/.test(written)) ||
          (isAlone && /^\s*$|^\s+(\w+=|https?:)/.test(written))));
    if (!isShortcode) return tag;
    const drawn = isEnd ? close(name) : draw(name, written);
    if (drawn === undefined) {
      const kept = paired.has(name) ? ' The text inside it is kept.' : '';
      note(`Left out the shortcode ${shortened(plain(`[${name}${written}]`), 400)}.${kept}`);
    }
    return before + (drawn ?? ' ') + after;
  }

  const drawn = html.replace(SHORTCODE, replace);
  builder.tell();
  return drawn;
}

/** A post's text as plain HTML, though perhaps with blank lines for its paragraphs. */
export function drawMarkup(post: Item, library: Library, note: Note): string {
  if (metaOf(post, '_elementor_edit_mode')) {
    note("Left out Elementor's layout and widgets, so compare it with the old page.");
  }
  const fields = [...post.meta.keys()].filter(
    (key) => metaOf(post, key) && metaOf(post, `_${key}`).startsWith('field_'),
  );
  for (const key of fields) {
    note(`Left out the custom field ${key}: ${shortened(plain(metaOf(post, key)), 400)}`);
  }
  return withShortcodesDrawn(
    withRawHtml(withBlocksDrawn(post, library, note)),
    post,
    library,
    note,
  );
}
