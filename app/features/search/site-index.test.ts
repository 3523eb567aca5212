import { pino } from 'pino';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { clientFor } from '../../../server/content/connect';
import { draftSource } from '../../../server/content/drafts';
import { openContent, type ContentSource } from '../../../server/content/source';
import { datasetForTest, folderForTest } from '../../../tests/support/dataset';
import { searchTextQuery } from './queries';
import { searchSite } from './site-index.server';

const article = (_id: string, title: string) => ({
  _id,
  _type: 'article',
  title,
  slug: { current: _id.replace('drafts.', '') },
});

describe.each(['embedded', 'hosted'])('search of the %s dataset', (kind) => {
  async function open() {
    const { client: staff, dataset, apiHost, token } = await datasetForTest();
    const hosted = kind === 'hosted';
    const sanity = { hosted, projectId: 'local', dataset: 'production', token, apiHost };
    const client = clientFor(sanity);
    await staff.create(article('a', 'Zeolite filters'));
    await staff.create(article('b', 'Boiler ash'));
    const content = await openContent(
      { client, embedded: hosted ? undefined : dataset },
      { sanity, dataDir: await folderForTest() },
      pino({ level: 'silent' }),
    );
    onTestFinished(() => content.close());
    // As hosted Sanity's webhook does.
    if (hosted) dataset.onPublishedChange(() => content.refresh());

    const giveWay = vi.fn(() => undefined);
    const search = (typed: string, source: ContentSource = content) =>
      searchSite({ content: source, giveWay }, typed);
    const titles = async (typed: string, source?: ContentSource) =>
      (await search(typed, source)).results.map(({ title }) => title);
    return { staff, content, drafts: draftSource(content, client), search, titles, giveWay };
  }

  test('follows a publish, an unpublish and a switch, in its corrections too', async () => {
    const { staff, search, titles } = await open();
    expect(await titles('zeolyte')).toEqual(['Zeolite filters']);

    await staff.patch('a').set({ title: 'Carbon filters' }).commit();
    expect(await search('zeolyte')).toMatchObject({ total: 0, corrected: null });
    expect(await titles('filters')).toEqual(['Carbon filters']);

    await staff.transaction().create(article('drafts.a', 'Carbon filters')).delete('a').commit();
    expect(await titles('filters')).toEqual([]);

    await staff.create({
      _id: 'siteSettings',
      _type: 'siteSettings',
      features: { insights: false },
    });
    expect(await search('boilre')).toMatchObject({ total: 0, corrected: null });
    await staff.delete('siteSettings');
    expect(await titles('boilre')).toEqual(['Boiler ash']);
  });

  test('reads a document only when it has changed, however many ask at once', async () => {
    const { staff, content, titles } = await open();
    const fetch = vi.spyOn(content, 'fetch');
    const read = () => fetch.mock.calls.filter(([query]) => query === searchTextQuery);
    await Promise.all([titles('ash'), titles('filters')]);

    await staff.patch('b').set({ title: 'Fly ash' }).commit();
    await Promise.all([titles('ash'), titles('filters')]);
    const groups = [{ _key: 'a', terms: ['raakh', 'fly ash'] }];
    await staff.create({ _id: 'synonyms', _type: 'synonyms', groups });

    expect(await titles('raakh')).toEqual(['Fly ash']);
    expect(read().map(([, params]) => params)).toEqual([{ ids: ['a', 'b'] }, { ids: ['b'] }]);
  });

  test('finds a page by the words that staff lead to it, and the phone number of today', async () => {
    const { staff, search, titles } = await open();
    const leads = [{ _key: 'a', terms: ['raakh'], pages: [{ _key: 'a', _ref: 'b', _weak: true }] }];
    await staff.create({ _id: 'synonyms', _type: 'synonyms', leads });
    expect(await titles('raakh')).toEqual(['Boiler ash']);

    await staff.create({ ...article('page-contact', 'Contact us'), _type: 'page' });
    expect(await titles('phone number')).toEqual(['Contact us']);
    await staff.create({ _id: 'siteSettings', _type: 'siteSettings', phone: '040 1234' });
    expect((await search('phone number')).results).toMatchObject([{ excerpt: 'Phone: 040 1234.' }]);
  });

  test('finds a trade by its everyday names, and a Board by its state', async () => {
    const { staff, search, titles } = await open();
    expect(await titles('industry')).toEqual([]);
    const variants = [
      { _key: 'a', code: 'I-1.1', category: 'red', names: ['dyeing'] },
      { _key: 'b', code: 'I-1.2', category: 'white', wording: 'Without bleaching' },
    ];
    await staff.create({ ...article('t', 'Textiles'), _type: 'trade', variants });
    await staff.create({ ...article('u', 'Dyeing, half entered'), _type: 'trade' });
    await staff.create({ ...article('g', 'The Board'), _type: 'board', state: 'GA' });

    expect((await search('dyeing')).results).toMatchObject([
      { path: '/compliance-check/industries/t', excerpt: expect.stringContaining('Red or White') },
    ]);
    expect(await titles('bleaching')).toEqual([]);
    expect(await titles('goa')).toEqual(['The Board']);
    expect(await titles('industry')).toEqual(['Pollution category by industry']);
  });

  test('gives way between documents, and goes on from where a read failed', async () => {
    const { staff, content, titles, search, giveWay } = await open();
    await titles('ash');
    const many = Array.from({ length: 120 }, (_, n) => ({ create: article(`n${n}`, `Kiln ${n}`) }));
    await staff.mutate(many);
    const fetch = content.fetch.bind(content);
    let batches = 0;
    vi.spyOn(content, 'fetch').mockImplementation((query, ...rest) =>
      query === searchTextQuery && ++batches === 2
        ? Promise.reject(new Error('Cut off'))
        : fetch(query, ...rest),
    );

    await expect(search('kiln')).rejects.toThrow('Cut off');
    expect(await search('kiln')).toMatchObject({ total: 120 });
    expect(batches).toBe(4);
    expect(giveWay.mock.calls.length).toBeGreaterThan(120);
  });

  test('shows drafts in a preview, and never to a visitor', async () => {
    const { staff, drafts, search, titles } = await open();
    // One transaction gives both the same revision.
    await staff
      .transaction()
      .create(article('c', 'Public prices'))
      .create(article('drafts.c', 'Secret prices'))
      .commit();

    expect(await Promise.all([titles('prices', drafts), titles('prices')])).toEqual([
      ['Secret prices'],
      ['Public prices'],
    ]);
    expect(await search('secrte')).toMatchObject({ total: 0, corrected: null });

    await staff.delete('drafts.c');
    expect(await titles('prices', drafts)).toEqual(['Public prices']);
    await staff.create(article('drafts.c', 'Newer prices'));
    expect(await titles('prices', drafts)).toEqual(['Newer prices']);
  });
});
