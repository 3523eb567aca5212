import type { ListenOptions, MutationEvent, SanityClient } from '@sanity/client';
import { Mutation } from '@sanity/mutator';
import fc from 'fast-check';
import { applyPatch } from 'mendoza';
import { describe, expect, it, onTestFinished } from 'vitest';
import { datasetForTest } from '../../../tests/support/dataset';
import { eventually } from '../../../tests/support/dataset-staff';

async function listenTo(client: SanityClient, query: string, options: ListenOptions = {}) {
  const events: MutationEvent[] = [];
  await new Promise((welcomed, error) => {
    const subscription = client
      .listen(query, { type: 'note' }, { ...options, events: ['welcome', 'mutation'] })
      .subscribe({
        next: (event) => (event.type === 'mutation' ? events.push(event) : welcomed(event)),
        error,
      });
    onTestFinished(() => subscription.unsubscribe());
  });
  return events;
}

const name = fc.constantFrom('a', 'b');
const id = fc.constantFrom('a', 'b', 'drafts.a', 'drafts.b');
const text = fc.string({ unit: 'grapheme', maxLength: 5 });
const row = fc.record({ _key: fc.constantFrom('k1', 'k2', 'k3'), text });
const fields = fc.record({
  _type: fc.constant('note'),
  _rev: fc.constant('stale'),
  title: text,
  count: fc.nat(9),
  rows: fc.array(row, { maxLength: 3 }),
});
const patch = fc.oneof(
  text.map((value) => ({ set: { title: value, 'rows[_key=="k1"].text': value } })),
  row.map((item) => ({ insert: { after: 'rows[-1]', items: [item] } })),
  fc.constantFrom(
    { inc: { count: 2 } },
    { unset: ['rows[0]', 'title'] },
    { unset: ['nothing'] },
    { setIfMissing: { 'seo.title': 'é' } },
    { diffMatchPatch: { title: '@@ -0,0 +1,4 @@\n+%F0%9F%92%A7\n' } },
  ),
);
const mutation = fc.oneof(
  fc
    .tuple(fc.constantFrom('create', 'createIfNotExists', 'createOrReplace'), id, fields)
    .map(([kind, _id, rest]) => ({ [kind]: { _id, ...rest } })),
  fc.tuple(id, patch).map(([target, operations]) => ({ patch: { id: target, ...operations } })),
  fc.constant({ patch: { query: '*[count > 4]', dec: { count: 1 } } }),
  id.map((target) => ({ delete: { id: target } })),
);
const action = fc
  .tuple(
    fc.constantFrom('create', 'edit', 'edit', 'replaceDraft', 'publish', 'unpublish', 'discard'),
    name,
    patch,
    fields,
  )
  .map(([kind, publishedId, operations, rest]) => ({
    actionType: `sanity.action.document.${kind}`,
    publishedId,
    draftId: `drafts.${publishedId}`,
    patch: operations,
    attributes: { _id: `drafts.${publishedId}`, ...rest },
  }));
const request = fc.oneof(
  fc.record({ mutations: fc.array(mutation, { minLength: 1, maxLength: 3 }) }),
  fc.record({ actions: fc.array(action, { minLength: 1, maxLength: 2 }) }),
);

describe('a listener', () => {
  it('can rebuild every stored document from mutations, and from effects', async () => {
    const { client } = await datasetForTest();
    const events = await listenTo(client, '*', { effectFormat: 'mendoza' });
    const byMutations = new Map<string, never | null>();
    const byEffects = new Map<string, object | null>();
    let replayed = 0;

    const property = fc.asyncProperty(fc.array(request, { minLength: 8 }), async (requests) => {
      const outcomes = await Promise.allSettled(
        requests.map((body) => client.dataRequest('actions' in body ? 'actions' : 'mutate', body)),
      );
      for (const outcome of outcomes)
        if (outcome.status === 'rejected') expect(outcome.reason.statusCode).toBeLessThan(500);
      const { _rev } = await client.createOrReplace({ _id: 'last', _type: 'marker' });
      await eventually(() => expect(events.at(-1)?.resultRev).toBe(_rev));

      for (const event of events.splice(0)) {
        const { documentId, effects } = event;
        const before = byMutations.get(documentId) ?? null;
        expect(event.previousRev).toBe(before?.['_rev']);
        byMutations.set(documentId, new Mutation(event as never).apply(before) as never);
        const after = applyPatch(byEffects.get(documentId), effects!.apply as never);
        byEffects.set(documentId, after && { ...after, _rev: event.resultRev });
        replayed++;
      }
      const stored = await client.fetch('*');
      for (const copies of [byMutations, byEffects])
        expect([...copies.keys()].sort().flatMap((key) => copies.get(key) ?? [])).toEqual(stored);
    });
    await fc.assert(property, { seed: 1, numRuns: 30, endOnFailure: true });
    expect(replayed).toBeGreaterThan(200);
  });

  it("hears of its filter's documents as they come and go, counted for it alone", async () => {
    const { client } = await datasetForTest();
    const query = '*[_type == $type][shown]{title} | order(title)[0...1]';
    const events = await listenTo(client, query, { includeResult: true, visibility: 'query' });

    await client
      .transaction()
      .create({ _id: 'other', _type: 'page', shown: true })
      .create({ _id: 'versions.r.a', _type: 'note', shown: true })
      .create({ _id: 'a', _type: 'note', shown: true })
      .create({ _id: 'drafts.a', _type: 'note', shown: true })
      .commit();
    await client.patch('a').set({ title: 'A' }).commit();
    await client.patch('a').set({ shown: false }).commit();

    await eventually(() => expect(events).toHaveLength(4));
    expect(events).toMatchObject([
      { documentId: 'a', transition: 'appear', transactionTotalEvents: 2, visibility: 'query' },
      { documentId: 'drafts.a', transition: 'appear', transactionCurrentEvent: 2 },
      { transition: 'update', identity: 'api-token', result: { title: 'A' } },
      { transition: 'disappear' },
    ]);
  });

  it('is told why its query is wrong', async () => {
    const { client } = await datasetForTest();
    await expect(listenTo(client, '*[nonsense(1)]')).rejects.toThrow('Undefined function');
  });
});

describe('live events', () => {
  it("carry a query's tags, and leave out drafts unless asked", async () => {
    const { client } = await datasetForTest();
    const follow = async (includeDrafts: boolean) => {
      const events: object[] = [];
      // The client sends its token only for drafts, and this dataset is private.
      const headers = { authorization: `Bearer ${client.config().token}` };
      const subscription = client
        .withConfig({ headers })
        .live.events({ includeDrafts })
        .subscribe((event) => events.push(event));
      onTestFinished(() => subscription.unsubscribe());
      await eventually(() => expect(events).toMatchObject([{ type: 'welcome' }]));
      return events;
    };
    const [published, all] = [await follow(false), await follow(true)];

    await client.mutate([{ create: { _id: 'drafts.a', _type: 'note' } }], {
      transactionId: 'draft',
    });
    await client.mutate([{ create: { _id: 'a', _type: 'note' } }], { transactionId: 'live' });
    const { syncTags: tags } = await client.fetch('*', {}, { filterResponse: false });
    await eventually(() => {
      expect(published.slice(1)).toMatchObject([{ id: 'live', tags }]);
      expect(all.slice(1)).toMatchObject([{ id: 'draft' }, { id: 'live' }]);
    });
  });
});
