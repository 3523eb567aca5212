import { afterAll, beforeAll, expect, it } from 'vitest';
import { markdown } from '../seed/kit/markdown';
import { startSite, type RunningSite } from './support/site';

let site: RunningSite;
beforeAll(async () => void (site = await startSite()));
afterAll(() => site.remove());

const html = async (path: string) => (await fetch(site.url + path)).text();
const reference = (_ref: string) => ({ _key: _ref, _type: 'reference', _ref, _weak: true });
const article = (slug: string, fields: object) =>
  site.client.create({ _type: 'article', title: slug, slug: { current: slug }, ...fields });

it("a tag's pages list its articles alone, and it is offered once it has one", async () => {
  await site.client.create({ _id: 'air', _type: 'tag', title: 'Air', slug: { current: 'air' } });
  for (const path of ['/insights', '/sitemap.xml'])
    expect(await html(path)).not.toContain('/insights/tags/air');
  for (let day = 10; day <= 20; day++)
    await article(`air-${day}`, { publishedOn: `2020-01-${day}`, tags: [reference('air')] });

  const listed = async (path: string) =>
    (await html(path)).match(/(?<=<h3[^>]*><a href="\/insights\/)[^"]+/g);
  for (const path of ['/insights', '/sitemap.xml'])
    expect(await html(path)).toContain('/insights/tags/air');
  expect(await listed('/insights/tags/air')).toHaveLength(10);
  expect(await listed('/insights/tags/air?page=2')).toEqual(['air-10']);
  expect(await html('/insights/air-10')).toContain('href="/insights/tags/air" rel="tag"');
  for (const path of ['/insights/tags/air?page=3', '/insights/tags/none'])
    expect((await fetch(site.url + path)).status).toBe(404);
});

it('the author is the chosen person, or else the typed name', async () => {
  await site.client.create({
    _id: 'lab',
    _type: 'person',
    name: 'Lab head',
    text: 'Runs the lab.',
  });
  await article('by-person', { person: reference('lab'), author: 'A guest' });
  await article('by-name', { person: reference('unpublished'), author: 'A guest' });
  const byPerson = await html('/insights/by-person');
  expect(byPerson).toContain('"author":{"@type":"Person","name":"Lab head"}');
  expect(byPerson).toContain('Runs the lab.');
  expect(await html('/insights/by-name')).toContain('"author":{"@type":"Person","name":"A guest"}');
});

it('a summary stands under the title, unless the text has the same words', async () => {
  const body = markdown('Renew early. The Board takes months.');
  await article('own', { subtitle: 'When to renew.', body });
  await article('same', { subtitle: 'Renew early. The Board…', body });
  const shown = async (slug: string) =>
    /<main.*<\/main>/s.exec(await html(`/insights/${slug}`))![0];
  expect(await shown('own')).toContain('When to renew.');
  expect((await shown('same')).match(/Renew early/g)).toHaveLength(1);
});

it('an article in Hindi says so in a list too', async () => {
  await article('hindi', { lang: 'hi', publishedOn: '2021-01-01', tags: [reference('hindi')] });
  await site.client.create({ _id: 'hindi', _type: 'tag', title: 'Hindi', slug: { current: 'hi' } });
  expect(await html('/insights/tags/hi')).toContain('<li lang="hi">');
});

it('a long article has contents that lead to its headings, and a short one has none', async () => {
  const body = (words: number) => markdown(`## Fees\n\n${'word '.repeat(words)}\n\n## Fees`);
  await article('long', { body: body(600) });
  await article('short', { body: body(100) });
  const long = await html('/insights/long');
  expect(long.match(/(?<=href="#)part-[^"]+/g)).toEqual(['part-fees', 'part-fees-2']);
  expect(long.match(/(?<=<h2 id=")part-[^"]+/g)).toEqual(['part-fees', 'part-fees-2']);
  expect(await html('/insights/short')).not.toContain('In this article');
});
