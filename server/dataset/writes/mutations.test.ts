import { describe, expect, it } from 'vitest';
import { datasetForTest } from '../../../tests/support/dataset';

const note = (_id: string, fields = {}) => ({ _id, _type: 'note', ...fields });
const nested = (depth: number): object => (depth ? { a: nested(depth - 1) } : {});

describe('a transaction', () => {
  it('reports what it did to each document', async () => {
    const { client } = await datasetForTest();
    const { results, transactionId } = await client
      .transaction()
      .transactionId('chosen')
      .create(note('a', { _rev: 'stale', count: 1 }))
      .createIfNotExists(note('a'))
      .patch('a', { inc: { count: 2 }, setIfMissing: { tags: [] } })
      .patch('a', { insert: { after: 'tags[-1]', items: ['new'] } })
      .create(note('b'))
      .delete('b')
      .delete('never')
      .commit();

    expect(results.map(({ operation }) => operation).join()).toBe(
      'create,none,update,update,create,delete,none',
    );
    expect(transactionId).toBe('chosen');
    expect(await client.fetch('*')).toMatchObject([{ _rev: 'chosen', count: 3, tags: ['new'] }]);
  });

  it('makes up ids and array keys when asked', async () => {
    const { client } = await datasetForTest();
    expect((await client.create({ _type: 'note' }))._id).toMatch(/^\w{22}$/);
    const draft = await client.create(note('drafts.', { rows: [{}, { _key: 'mine' }] }), {
      autoGenerateArrayKeys: true,
    });
    expect(draft).toMatchObject({
      _id: expect.stringMatching(/^drafts\.\w{22}$/),
      rows: [{ _key: expect.any(String) }, { _key: 'mine' }],
    });
  });

  it('keeps the creation time of a document that it replaces', async () => {
    const { client } = await datasetForTest();
    const _createdAt = '2020-01-01T00:00:00Z';
    await client.create(note('a', { _createdAt }));
    expect(await client.createOrReplace(note('a'))).toMatchObject({ _createdAt });
  });

  it('patches and deletes by query', async () => {
    const { client } = await datasetForTest();
    await client.mutate([1, 2, 3].map((n) => ({ create: note(`n${n}`, { n }) })));
    await client
      .patch({ query: '*[n > $n]', params: { n: 1 } })
      .set({ big: true })
      .commit();
    await client.delete({ query: '*[n == 3]' });
    expect(await client.fetch('*.big')).toEqual([null, true]);
  });

  it('makes every check and stores nothing on a dry run', async () => {
    const { client } = await datasetForTest();
    expect(await client.create(note('a'), { dryRun: true })).toMatchObject({ _id: 'a' });
    const dangling = client.create(note('b', { see: { _ref: 'a' } }), { dryRun: true });
    await expect(dangling).rejects.toThrow('refers to "a", which does not exist');
    expect(await client.fetch('*')).toEqual([]);
  });

  it('waits its turn, so that no update is lost and only one claim on a revision wins', async () => {
    const { client } = await datasetForTest();
    const { _rev } = await client.create(note('a', { count: 0 }));
    const twenty = (change: () => Promise<unknown>) =>
      Promise.allSettled(Array.from({ length: 20 }, change));
    await twenty(() => client.patch('a').ifRevisionId(_rev).inc({ count: 100 }).commit());
    await twenty(() => client.patch('a').inc({ count: 1 }).commit());
    expect(await client.fetch('*[0].count')).toBe(120);
  });

  it('may refer forwards, weakly to nothing, and delete a document with its referrers', async () => {
    const { client } = await datasetForTest();
    await client
      .transaction()
      .create(note('a', { see: { _ref: 'b' }, maybe: { _ref: 'none', _weak: true } }))
      .create(note('b'))
      .create(note('c', { maybe: { _ref: 'b', _weak: true } }))
      .commit();
    await client.transaction().delete('b').delete('a').commit();
    expect(await client.fetch('*._id')).toEqual(['c']);
  });

  it('takes 10,000 documents that refer to each other', async () => {
    const { client } = await datasetForTest();
    const ring = Array.from({ length: 10_000 }, (_, n) => ({
      create: note(`n${n}`, { next: { _ref: `n${(n + 1) % 10_000}` } }),
    }));
    await client.mutate(ring, { returnDocuments: false });
    expect(await client.fetch('count(*)')).toBe(10_000);
    await client.delete({ query: '*' });
    expect(await client.fetch('count(*)')).toBe(0);
  });
});

describe('a refused transaction names the cause and changes nothing', () => {
  it.each<[number, string, object]>([
    [409, '"a" already exists', { create: note('a') }],
    [404, '"none" does not exist', { patch: { id: 'none', set: { x: 1 } } }],
    [409, '"a" has changed', { patch: { id: 'a', ifRevisionID: 'old', set: { x: 1 } } }],
    [409, '"a" cannot be deleted, because "b" refers to it', { delete: { id: 'a' } }],
    [409, 'refers to "none"', { patch: { id: 'a', set: { rows: [{ see: { _ref: 'none' } }] } } }],
    [400, '_id cannot be changed', { patch: { id: 'a', set: { _id: 'z' } } }],
    [400, '_type cannot be changed', { patch: { id: 'a', unset: ['_type'] } }],
    [400, 'does not fit "a"', { patch: { id: 'a', diffMatchPatch: { title: 'not a patch' } } }],
    [400, 'does not fit "a"', { patch: { id: 'a', insert: { after: 'title[0]', items: [] } } }],
    [400, 'mutations.2.patch.inc.n', { patch: { id: 'a', inc: { n: 'one' } } }],
    [400, 'Unrecognized key: "sett"', { patch: { id: 'a', sett: { x: 1 } } }],
    [400, 'needs a _type', { create: { _id: 'z' } }],
    [400, 'An id has up to 128', { create: note('no spaces') }],
    [400, 'An id has up to 128', { create: note('x'.repeat(129)) }],
    [400, 'does not end with "."', { createOrReplace: note('drafts.') }],
    [400, 'either an id or a query', { delete: {} }],
    [400, 'must return documents', { delete: { query: '*._id' } }],
    [400, 'exactly one thing', {}],
    [400, 'more than 40 levels', { create: note('z', nested(41)) }],
    [400, 'is reserved', { create: note('z', JSON.parse('{"x": {"__proto__": {}}}')) }],
    [400, 'is reserved', { patch: { id: 'a', set: { 'x.hasOwnProperty': 1 } } }],
    [400, 'larger than 8 MB', { create: note('z', { text: 'x'.repeat(8 * 1024 * 1024) }) }],
  ])('%i %s', async (statusCode, reason, mutation) => {
    const { client } = await datasetForTest();
    await client.mutate([
      { create: note('a', { title: 'A' }) },
      { create: note('b', { see: { _ref: 'a' } }) },
    ]);
    const before = await client.fetch('*');

    const harmless = [{ create: note('c') }, { patch: { id: 'a', unset: ['nothing'] } }];
    await expect(client.mutate([...harmless, mutation as never])).rejects.toMatchObject({
      statusCode,
      message: expect.stringContaining(reason),
    });
    expect(await client.fetch('*')).toEqual(before);
  });

  it('409 for a transaction id that was used before', async () => {
    const { client } = await datasetForTest();
    await client.mutate([{ create: note('a') }], { transactionId: 'once' });
    const again = client.mutate([{ create: note('b') }], { transactionId: 'once' });
    await expect(again).rejects.toMatchObject({ statusCode: 409 });
  });

  it('400 for a body that is not JSON', async () => {
    const { apiHost, token } = await datasetForTest();
    const response = await fetch(`${apiHost}/v1/data/mutate/production`, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}` },
      body: '{"mutations": [',
    });
    expect(response.status).toBe(400);
    expect((await response.json()).error.description).toContain('not JSON');
  });
});
