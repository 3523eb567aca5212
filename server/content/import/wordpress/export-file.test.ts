import fc from 'fast-check';
import { expect, test } from 'vitest';
import { wordPressExport } from '../../../../tests/support/wordpress';
import { looksLikeXml, readExport, type OldSite } from './export-file';

const clean = wordPressExport([{ id: 1, content: 'One\n\nTwo' }]);
const firstOf = (xml: string) => ({ ...(readExport(xml) as OldSite).items.get('1'), line: 0 });

test.each([
  ['with Windows line endings', clean.replaceAll('\n', '\r\n')],
  ['after a warning of PHP', `<br />\n<b>Warning</b>: Undefined index<br />\n${clean}`],
  ["before a caching plugin's note", `${clean}Cached in 0.2 s`],
])('an export %s reads as a clean one', (_name, xml) => {
  expect(looksLikeXml(xml)).toBe(true);
  expect(firstOf(xml)).toEqual(firstOf(clean));
});

test('a bare & and a control character, which WordPress writes, are text', () => {
  const xml = clean.replace('<![CDATA[Entry 1]]>', 'R&D, air & water\u000bnow &amp; then');
  expect(firstOf(xml).title).toBe('R&D, air & water now & then');
});

test.each([
  [
    'entities',
    clean.replace('<rss', '<!DOCTYPE rss [<!ENTITY a "aaaa">]>\n<rss'),
    /entities, which are never expanded/,
  ],
  ['half a download', clean.slice(0, -200), /cut short/],
  ["a blog's feed", clean.replace(/<wp:wxr_version>.*/, ''), /not an export of WordPress/],
  ['a sitemap', '<?xml version="1.0"?><urlset/>', /not an export of WordPress/],
])('refuses %s', (_name, xml, message) => {
  expect(readExport(xml)).toMatchObject({
    level: 'error',
    message: expect.stringMatching(message),
  });
});

test('names the line on which the XML breaks', () => {
  const xml = clean.replace('</wp:status>', '</wp:state>');
  const line = xml.split('\n').findIndex((text) => text.includes('wp:state')) + 1;
  expect(readExport(xml)).toMatchObject({
    line,
    message: expect.stringContaining('Not valid XML'),
  });
});

test('two posts with one id both arrive, and one that is there twice arrives once', () => {
  const { items } = readExport(
    wordPressExport([{ id: 1 }, { id: 1 }, { id: 1, slug: 'other' }]),
  ) as OldSite;
  expect([...items.values()].map(({ slug }) => slug)).toEqual(['entry-1', 'other']);
});

test('JSON that quotes XML is not XML', () => {
  expect(looksLikeXml('{"text":"<?xml"}')).toBe(false);
});

test('any text comes back as it was written, and no cut of a file throws', () => {
  const text = fc.array(
    fc.constantFrom(']]>', '<![CDATA[', '&amp;', '</rss>', '<item>', 'जल', 'a', '&x;'),
  );
  const property = fc.property(text, fc.nat(), (parts, cut) => {
    const xml = wordPressExport([{ id: 1, content: parts.join('') }]);
    expect(firstOf(xml).content).toBe(parts.join(''));
    expect(readExport(xml.slice(0, cut % (xml.length - 8)))).toHaveProperty('level', 'error');
  });
  fc.assert(property, { seed: 17 });
});
