// Tags and downloads are documents of their own. Each is listed and found by search once it is
// published, so it is shown no sooner than the first post that uses it.

import { posix } from 'node:path';
import { publishedIdOf } from '../../../../domain/document-ids';
import { hashOf } from '../../../../domain/hash';
import { type ContentDocument } from '../../document';
import type { Item, OldSite, Term } from './export-file';
import { uploadPath } from './media';
import { idPrefix, resolved } from './old-addresses';
import { slugFrom, type Addresses, type Place } from './places';
import { plain, shortened } from './plain-text';
import type { Routes } from './routes';
import { whenShown, type Arrival } from './shown';

export const slugField = (current: string): object => ({ _type: 'slug', current });

export class Companions {
  readonly arrivals = new Map<string, Arrival>();
  readonly #prefix: string;
  readonly #terms: Map<string, Term>;
  /** Tags by their slugs and by their names, ours included. */
  readonly #tags = new Map<string, string>();
  readonly #uploads = new Map<string, Item>();

  constructor(
    site: OldSite,
    existing: Map<string, ContentDocument>,
    private readonly addresses: Addresses,
    private readonly routes: Routes,
  ) {
    this.#prefix = idPrefix(site);
    this.#terms = new Map(site.terms.map((term) => [`${term.taxonomy} ${term.slug}`, term]));
    for (const { _id, _type, title } of existing.values()) {
      if (_type === 'tag') this.#tags.set(String(title).toLowerCase(), publishedIdOf(_id));
    }
    for (const item of site.items.values()) {
      const url = item.fileUrl && resolved(item.fileUrl, site.home);
      if (url) this.#uploads.set(uploadPath(url), item);
    }
  }

  /** The media library's entry for a file. */
  uploadAt(url: URL): Item | undefined {
    return this.#uploads.get(uploadPath(url));
  }

  #use(id: string, { shown, item }: Place, make: () => ContentDocument): void {
    const arrival = this.arrivals.get(id) ?? { document: make(), shown, line: item.line };
    if (whenShown(shown) < whenShown(arrival.shown)) arrival.shown = shown;
    this.arrivals.set(id, arrival);
  }

  /** A category's address holds those of its parents. */
  #archivesOf(term: Term): string[] {
    if (term.taxonomy !== 'category') return [`tag/${term.slug}`, `?tag=${term.slug}`];
    const slugs = [term.slug];
    let parent = this.#terms.get(`category ${term.parent}`);
    for (; parent && slugs.length < 10; parent = this.#terms.get(`category ${parent.parent}`)) {
      slugs.unshift(parent.slug);
    }
    return [`category/${slugs.join('/')}`, ...(term.id ? [`?cat=${term.id}`] : [])];
  }

  /** The id of the tag for a category or a tag. One that the site has by that name serves. */
  tag(used: Term, post: Place): string {
    const term = this.#terms.get(`${used.taxonomy} ${used.slug}`) ?? used;
    const title = shortened(plain(term.name) || term.slug, 60);
    const name = title.toLowerCase();
    const ownId = `${this.#prefix}-tag-${hashOf(name)}`;
    const id = this.#tags.get(name) ?? ownId;
    for (const archive of this.#archivesOf(term)) this.routes.add(archive, { id });
    if (id !== ownId) return id;
    const subtitle = shortened(plain(term.description ?? ''), 240);
    this.#use(id, post, () => {
      const slug = this.addresses.claim(id, 'tag', slugFrom(term.slug, title, 'tag'));
      return { _id: id, _type: 'tag', title, slug: slugField(slug), ...(subtitle && { subtitle }) };
    });
    return id;
  }

  /** The id of the download for a linked file. */
  download(url: URL, assetId: string, words: string, post: Place): string {
    const path = uploadPath(url);
    const id = `${this.#prefix}-file-${hashOf(path)}`;
    this.routes.add(url.pathname, { id });
    this.#use(id, post, () => {
      const { name } = posix.parse(path);
      const upload = this.uploadAt(url);
      // WordPress names an upload after its file until someone types a title.
      const titles = [plain(upload?.title ?? ''), words].filter(
        (title) =>
          /\S \S/.test(title) && !/^(click|download|read|view|see)\b|\bhere\b/i.test(title),
      );
      return {
        _id: id,
        _type: 'download',
        title: shortened(titles[0] ?? name.replace(/[-_]+/g, ' '), 120),
        slug: slugField(this.addresses.claim(id, 'download', slugFrom(name, 'file'))),
        file: { _type: 'file', asset: { _type: 'reference', _ref: assetId } },
      };
    });
    return id;
  }
}
