import type { Standing } from './earlier';
import type { Item, OldSite } from './export-file';
import { DOCUMENTS } from './links';
import { uploadPath } from './media';
import { resolved } from './old-addresses';
import { isArriving, type Place } from './places';
import { plain } from './plain-text';
import type { Routes } from './routes';
import type { Words } from './words';

/** What became of a post or a page. One that was left out has no path. */
export interface PostReport extends Pick<Place, 'id' | 'type' | 'title'> {
  shown: Standing['shown'];
  line: number;
  oldAddress: string;
  path?: string;
  words?: Words;
  notes: string[];
  /** Why each picture or file that it lacks could not be had. */
  missing: Map<string, string>;
}

export interface MoveReport {
  posts: PostReport[];
  /** A line for each other thing in the export that this site has no place for. */
  leftBehind: string[];
}

/** WordPress's own settings, and what arrives inside the posts that use it. */
const UNTOLD =
  /^(attachment|revision|custom_css|customize_changeset|oembed_cache|wp_\w+|tablepress_table)$/;

const KINDS: Partial<Record<string, string>> = {
  post: 'Posts in the bin, or never saved',
  page: 'Pages in the bin, or never saved',
  nav_menu_item: 'Links in menus, which you add under Header and footer in the Studio',
};

export function leftBehind({ home, items }: OldSite, routes: Routes): string[] {
  const counts = new Map<string, number>();
  const count = (what: string, more = 1): unknown =>
    counts.set(what, (counts.get(what) ?? 0) + more);
  const named: string[] = [];
  // A plugin's other entries may be orders or messages, whose titles name people.
  const isPublic = ({ type, status, link }: Item): boolean =>
    status === 'publish' && !KINDS[type] && link !== '' && !link.includes('?');

  for (const item of items.values()) {
    if (item.comments > 0) count("Comments, with their authors' details", item.comments);
    const file = DOCUMENTS.test(item.fileUrl) && resolved(item.fileUrl, home);
    if (file && !routes.find(file))
      named.push(`The file ${uploadPath(file)}, which is no post's download`);
    if (isArriving(item) || UNTOLD.test(item.type)) continue;
    if (isPublic(item))
      named.push(`“${plain(item.title)}”, of the type ${item.type}, at ${item.link}`);
    else count(KINDS[item.type] ?? `Entries of the type ${item.type}`);
  }
  return [...[...counts].map(([what, number]) => `${what}: ${number}`), ...named];
}
