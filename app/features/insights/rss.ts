import escapeHtml from 'escape-html';
import { Feed } from 'feed';

export interface Channel {
  title: string;
  description: string;
  link: string;
  self: string;
}

export interface Post {
  id: string;
  title: string;
  summary: string;
  link: string;
  date: Date;
}

/** XML has no way to write these, and text pasted from a word processor can hold them. */
const NOT_XML = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** `posts` come newest first. */
export function rssOf({ self, ...channel }: Channel, posts: Post[]): string {
  const feed = new Feed({
    ...channel,
    language: 'en-IN',
    generator: false,
    updated: posts[0]?.date,
    feedLinks: { rss: self },
  });
  for (const { title, summary, ...post } of posts) {
    feed.addItem({
      ...post,
      // This would end its CDATA section, and the library escapes only the first.
      title: title.replaceAll(']]>', ']] >'),
      // Feed readers take a description as HTML, so plain words are escaped once more.
      description: escapeHtml(summary),
    });
  }
  return feed.rss2().replace(NOT_XML, ' ');
}
