import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { expect, test } from 'vitest';
import { rssOf } from './rss';

const CHANNEL = {
  title: 'R&D <notes>',
  description: 'A & B',
  link: 'https://example.com/insights',
  self: 'https://example.com/insights/feed.xml',
};
const POST = {
  id: 'article-1',
  title: 'Title',
  summary: 'Summary',
  link: 'https://example.com/insights/one',
  date: new Date('2026-12-25T12:00:00+05:30'),
};

function read(xml: string) {
  expect(XMLValidator.validate(xml)).toBe(true);
  return new XMLParser({ ignoreAttributes: false, trimValues: false }).parse(xml).rss.channel;
}

test('a post keeps its id when its address changes', () => {
  expect(read(rssOf(CHANNEL, [POST])).item).toMatchObject({
    guid: { '#text': 'article-1', '@_isPermaLink': 'false' },
    link: POST.link,
    pubDate: 'Fri, 25 Dec 2026 06:30:00 GMT',
  });
});

test("staff's words stay words", () => {
  const title = 'C&D ]]> <b> ]]></title> जल';
  const channel = read(rssOf(CHANNEL, [{ ...POST, title, summary: 'Under\v<10 KLD' }]));
  expect(channel.title).toBe(CHANNEL.title);
  expect(channel.item).toMatchObject({
    title: 'C&D ]] > <b> ]] ></title> जल',
    description: 'Under &lt;10 KLD',
  });
});
