// WordPress's export (WXR) is an RSS feed with more fields. Only those named here are kept, so
// comments and everyone's e-mail addresses never leave the parser.

import sax from 'sax';
import type { Problem } from '../../problem';

export interface Term {
  /** `category` or `post_tag`. A plugin may add others. */
  taxonomy: string;
  slug: string;
  name: string;
  id?: string;
  parent?: string;
  description?: string;
}

/** A post, a page, an uploaded file, or whatever else a plugin stores as one. */
export interface Item {
  line: number;
  id: string;
  type: string;
  status: string;
  /** It may hold HTML, as may the excerpt. */
  title: string;
  content: string;
  excerpt: string;
  link: string;
  slug: string;
  parent: string;
  order: number;
  author: string;
  /** By the old site's clock. */
  date: string;
  dateInUtc: string;
  hasPassword: boolean;
  fileUrl: string;
  terms: Term[];
  meta: Map<string, string[]>;
  comments: number;
}

export interface OldSite {
  name: string;
  home: URL;
  language: string;
  /** Each author's public name, by their login. */
  authors: Map<string, string>;
  terms: Term[];
  items: Map<string, Item>;
}

interface Element {
  name: string;
  line: number;
  attributes: Record<string, unknown>;
  text: string;
  children: Element[];
}

class Unreadable extends Error {}

const AGAIN = 'Export again from Tools → Export in WordPress.';

const all = (element: Element, name: string): Element[] =>
  element.children.filter((child) => child.name === name);

const textIn = (element: Element, name: string): string =>
  (all(element, name)[0]?.text ?? '')
    .replace(/\r\n?/g, '\n')
    // XML forbids these, but WordPress exports whatever was pasted into it.
    .replace(/[^\P{Cc}\n\t]/gu, ' ')
    .trim();

export const metaOf = (item: Item, key: string): string => item.meta.get(key)?.[0] ?? '';

function itemFrom(element: Element): Item {
  const field = (name: string): string => textIn(element, name);
  const meta = new Map<string, string[]>();
  for (const pair of all(element, 'wp:postmeta')) {
    const key = textIn(pair, 'wp:meta_key');
    if (!meta.has(key)) meta.set(key, []);
    meta.get(key)?.push(textIn(pair, 'wp:meta_value'));
  }
  const terms = all(element, 'category').flatMap(({ attributes: { domain, nicename }, text }) =>
    typeof domain === 'string' && typeof nicename === 'string'
      ? { taxonomy: domain, slug: nicename, name: text.trim() }
      : [],
  );
  return {
    line: element.line,
    id: field('wp:post_id'),
    type: field('wp:post_type'),
    status: field('wp:status'),
    title: field('title'),
    content: field('content:encoded'),
    excerpt: field('excerpt:encoded'),
    link: field('link'),
    slug: field('wp:post_name'),
    parent: field('wp:post_parent'),
    order: Number(field('wp:menu_order')) || 0,
    author: field('dc:creator'),
    date: field('wp:post_date'),
    dateInUtc: field('wp:post_date_gmt'),
    hasPassword: field('wp:post_password') !== '',
    fileUrl: field('wp:attachment_url'),
    terms,
    meta,
    comments: all(element, 'wp:comment').length,
  };
}

function termsIn(channel: Element): Term[] {
  const termsOf = (tag: string, taxonomy: string, slug: string, name: string): Term[] =>
    all(channel, tag).map((term) => ({
      taxonomy,
      slug: textIn(term, slug),
      name: textIn(term, name),
      id: textIn(term, 'wp:term_id'),
      parent: textIn(term, `${tag}_parent`),
      description: textIn(term, `${tag}_description`),
    }));
  return [
    ...termsOf('wp:category', 'category', 'wp:category_nicename', 'wp:cat_name'),
    ...termsOf('wp:tag', 'post_tag', 'wp:tag_slug', 'wp:tag_name'),
  ];
}

function siteFrom(channel: Element | undefined, items: Item[]): OldSite {
  if (!channel || !textIn(channel, 'wp:wxr_version')) {
    throw new Unreadable(`This XML is not an export of WordPress. ${AGAIN}`);
  }
  const home = ['wp:base_blog_url', 'link', 'wp:base_site_url']
    .map((name) => textIn(channel, name))
    .find((address) => /^https?:/i.test(address) && URL.canParse(address));
  if (!home) throw new Unreadable(`It does not give the old site's address. ${AGAIN}`);
  const authors = all(channel, 'wp:author').map(
    (author) =>
      [textIn(author, 'wp:author_login'), textIn(author, 'wp:author_display_name')] as const,
  );
  // Exports that were joined by hand repeat an id now and then, and both must arrive.
  const byId = new Map<string, Item>();
  for (const item of items) {
    const twin = byId.get(item.id);
    if (twin?.link === item.link && twin.content === item.content) continue;
    if (twin || !/^\d{1,20}$/.test(item.id)) item.id = `line-${item.line}`;
    byId.set(item.id, item);
  }
  return {
    name: textIn(channel, 'title'),
    home: new URL(home.replace(/\/*$/, '/')),
    language: textIn(channel, 'language'),
    authors: new Map(authors),
    terms: termsIn(channel),
    items: byId,
  };
}

/** Whether a file that starts like this is meant as XML. PHP may have printed warnings first. */
export const looksLikeXml = (start: string): boolean =>
  !/^\s*[{[]/.test(start) && /<(\?xml|rss\b|!doctype)/i.test(start);

export function readExport(xml: string): OldSite | Problem {
  // What PHP or a caching plugin printed around the feed is no part of it.
  const start = Math.max(xml.search(/<rss[\s>]/), 0);
  const end = xml.lastIndexOf('</rss>');
  const before = xml.slice(0, start);
  const parser = sax.parser(true, { position: true });
  const linesBefore = before.split('\n').length;
  const line = (): number => linesBefore + parser.line;

  const open: Element[] = [];
  const items: Item[] = [];
  let channel: Element | undefined;
  parser.onopentag = ({ name, attributes }) => {
    open.push({ name, attributes, line: line(), text: '', children: [] });
  };
  parser.ontext = parser.oncdata = (text) => {
    const element = open.at(-1);
    if (element) element.text += text;
  };
  parser.onclosetag = () => {
    const element = open.pop();
    if (element?.name === 'item') items.push(itemFrom(element));
    else if (element?.name === 'channel') channel = element;
    else if (element) open.at(-1)?.children.push(element);
  };
  parser.onerror = ({ message }) => {
    // WordPress leaves an & bare in some titles and addresses. The parser keeps it as text.
    if (message.includes('entity')) return void parser.resume();
    throw new Unreadable(`Not valid XML: ${message.split('\n')[0]}. ${AGAIN}`);
  };

  try {
    if (/<!ENTITY/.test(before)) {
      throw new Unreadable(`It declares XML entities, which are never expanded. ${AGAIN}`);
    }
    if (!xml.startsWith('<rss', start)) return siteFrom(undefined, []);
    if (end < start) {
      throw new Unreadable(`It stops before its end, so the download was cut short. ${AGAIN}`);
    }
    parser.write(xml.slice(start, end + '</rss>'.length)).close();
    return siteFrom(channel, items);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { level: 'error', line: parser.error ? line() : undefined, message: error.message };
  }
}
