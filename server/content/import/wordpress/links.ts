// The pictures and links of one post, which need the rest of the export and its files.

import { safeHref } from '../../../../domain/addresses/links';
import { comparablePath } from '../../../../domain/addresses/redirects';
import { FEATURE_PATHS } from '../../../../domain/features';
import type { Block } from '../../../../domain/rich-text';
import type { Fields } from '../../document';
import type { BodyBlock, Paragraph, WantedPicture } from './body';
import type { Companions } from './companions';
import { metaOf, type OldSite } from './export-file';
import { uploadPath, type FindMedia } from './media';
import { resolved } from './old-addresses';
import type { Place } from './places';
import { plain, quoted, shortened, type Note } from './plain-text';
import { leadingTo, type Routes } from './routes';

export interface Move {
  site: OldSite;
  isOwn: (url: URL) => boolean;
  findMedia: FindMedia;
  routes: Routes;
  companions: Companions;
}

export interface Post {
  place: Place;
  note: Note;
  /** Tells of a picture or a file that could not be had. */
  miss: (name: string, cause: string) => void;
}

/** Never a web page or a program, which could run in a visitor's browser. */
export const DOCUMENTS = /\.(pdf|docx?|xlsx?|pptx?|od[tsp]|rtf|csv|txt|zip|km[lz])$/i;
const MEDIA = /\.(jpe?g|png|gif|webp|mp[34]|m4[av]|mov|webm|og[gv]|wav)$/i;

const nameOf = (url: URL): string =>
  url.protocol === 'data:' ? 'A pasted picture' : uploadPath(url);

/** The fields of a picture, if its file can be had. */
export async function pictureFrom(
  wanted: Pick<WantedPicture, 'src' | 'attachment' | 'alt' | 'caption'>,
  { place, note, miss }: Post,
  { site, findMedia, companions }: Move,
): Promise<Fields | undefined> {
  const url = wanted.src ? resolved(wanted.src, place.url) : undefined;
  if (!url) return void note('Left out a picture with no address.');
  const found = await findMedia('image', url, Boolean(companions.uploadAt(url)));
  if ('cause' in found) return void miss(nameOf(url), found.cause);

  const upload = companions.uploadAt(url) ?? site.items.get(wanted.attachment ?? '');
  const described = [
    wanted.alt,
    upload && metaOf(upload, '_wp_attachment_image_alt'),
    wanted.caption,
  ]
    .map((words) => plain(words ?? ''))
    .find(Boolean);
  if (!described) note(`${nameOf(url)} had no description, so the title is read aloud for it.`);
  const alt = shortened(described ?? (place.title || nameOf(url)), 200);
  return { _type: 'picture', asset: { _type: 'reference', _ref: found.id }, alt };
}

/** Where a link leads now. One that leads nowhere keeps its words. */
async function destinationOf(
  href: string,
  words: string,
  { place, note, miss }: Post,
  { isOwn, findMedia, routes, companions }: Move,
): Promise<Fields | undefined> {
  const unlinked = (why: string): undefined =>
    void note(`Kept ${quoted(words)} but not its link, ${why}.`);
  if (href.trim().startsWith('#')) return unlinked('which led within the page');
  // A writer who types name@firm.in into the box for a link means mail.
  const url = resolved(/^[^/:]+@/.test(href) ? `mailto:${href.trim()}` : href, place.url);
  const safe = safeHref(url?.href);
  if (!url || !safe) return unlinked(`which is not safe or not an address: ${shortened(href, 80)}`);

  // Another site's file stays there. A copy of this one under another name has the same uploads.
  const isUpload = url.pathname.includes('/uploads/') && companions.uploadAt(url);
  if (!isOwn(url) && !isUpload) return { href: safe };
  if (DOCUMENTS.test(url.pathname) || MEDIA.test(url.pathname)) {
    const found = await findMedia('file', url);
    if ('id' in found) return leadingTo({ id: companions.download(url, found.id, words, place) });
    miss(nameOf(url), found.cause);
    return { href: safe };
  }
  const target = routes.find(url);
  if (target) return leadingTo(target);
  const path = url.pathname + url.search;
  if (!Object.values<string>(FEATURE_PATHS).includes(comparablePath(path))) {
    note(`${quoted(words)} links to ${path}, which is not in the export. Give that a redirect.`);
  }
  return { href: safeHref(path) ?? safe };
}

async function withLinks(block: Paragraph, post: Post, move: Move): Promise<BodyBlock> {
  const markDefs: Fields[] = [];
  for (const { _key, href = '' } of block.markDefs) {
    const spans = block.children.filter(({ marks }) => marks.includes(_key));
    const words = spans.map(({ text }) => text).join('');
    const destination = await destinationOf(href, words.trim(), post, move);
    if (destination) markDefs.push({ _type: 'link', _key, ...destination });
    else for (const span of spans) span.marks = span.marks.filter((mark) => mark !== _key);
  }
  return { ...block, markDefs };
}

export function paragraphOf(text: string, _key: string): BodyBlock {
  const children = [{ _type: 'span', _key: 'text', text, marks: [] }];
  return { _type: 'block', _key, style: 'normal', markDefs: [], children };
}

/** A text with its pictures found and its links led to where their pages are now. */
export async function completed(blocks: BodyBlock[], post: Post, move: Move): Promise<BodyBlock[]> {
  const whole: BodyBlock[] = [];
  for (const block of blocks) {
    if (block._type === 'block')
      whole.push(await withLinks(block as Block as Paragraph, post, move));
    else if (block._type !== 'picture') whole.push(block);
    else {
      const wanted = block as Block as WantedPicture;
      const { caption, _key = '' } = wanted;
      const picture = await pictureFrom(wanted, post, move);
      if (picture) whole.push({ _type: 'picture', _key, ...picture, ...(caption && { caption }) });
      else if (caption) whole.push(paragraphOf(caption, _key));
    }
  }
  return whole;
}
