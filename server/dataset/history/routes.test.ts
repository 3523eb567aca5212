import { applyPatch } from 'mendoza';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { startDataset, type TestDataset } from '../../../tests/support/dataset';

let cms: TestDataset;
const url = (path: string) => `/data/history/production/${path}`;
const get = (path: string) => cms.client.request({ url: url(path) });
const titles = async (search: string) =>
  (await get(`documents/drafts.a,a?${search}`)).documents.map(
    ({ _id, title }: Record<string, string>) => `${_id}: ${title}`,
  );
const log = async (path: string) =>
  String(await get(`transactions/${path}`))
    .split('\n')
    .flatMap((line) => (line ? JSON.parse(line) : []));

beforeAll(async () => {
  cms = await startDataset();
  const typing = (title: string) => ({ patch: { set: { title } } });
  const life: [string, object?][] = [
    ['create', { attributes: { _id: 'drafts.a', _type: 'note', title: 'One' } }],
    ['edit', typing('Two')],
    ['edit', typing('Three')],
    ['edit', typing('Four')],
    ['publish'],
    ['edit', typing('Mistake')],
    ['discard'],
    ['unpublish'],
    ['publish'],
    ['delete'],
  ];
  for (const [step, [name, fields]] of life.entries()) {
    vi.setSystemTime(`2030-01-01T00:0${step}:00Z`);
    const action = { actionType: `sanity.action.document.${name}`, ...fields };
    const ids = { publishedId: 'a', draftId: 'drafts.a' };
    await cms.client.action({ ...action, ...ids } as never, { transactionId: `t${step}` });
  }
  vi.useRealTimers();
});
afterAll(() => cms.close());

describe('events', () => {
  it('tell the life of the draft and of the published document, newest first', async () => {
    const { events } = await get('events/documents/a,drafts.a');
    const published = { type: 'publishDocumentVersion', revisionId: 't4', versionRevisionId: 't3' };
    expect(events.a).toMatchObject([
      { type: 'deleteDocumentGroup', documentId: 'a', author: 'api-token' },
      { type: 'publishDocumentVersion', revisionId: 't8' },
      { type: 'unpublishDocument', versionId: 'drafts.a' },
      published,
    ]);
    expect(events['drafts.a']).toMatchObject([
      { type: 'publishDocumentVersion' },
      { type: 'createDocumentVersion', versionRevisionId: 't7' },
      { type: 'deleteDocumentVersion', versionRevisionId: 't5' },
      { type: 'createDocumentVersion', versionRevisionId: 't5' },
      published,
      { type: 'createDocumentVersion', documentId: 'a', timestamp: '2030-01-01T00:00:00.000Z' },
    ]);
  });

  it('tell the draft of the deletion of a document that never had one', async () => {
    const ofDraft = async () =>
      (await get('events/documents/drafts.seeded')).events['drafts.seeded'];
    await cms.client.create({ _id: 'seeded', _type: 'note' });
    expect(await ofDraft()).toEqual([]);
    await cms.client.delete('seeded');
    expect(await ofDraft()).toMatchObject([{ type: 'deleteDocumentGroup', documentId: 'seeded' }]);
  });

  it('come in pages', async () => {
    const first = await get('events/documents/a?limit=3');
    const second = await get(`events/documents/a?limit=3&nextCursor=${first.nextCursor}`);
    expect(first.events.a).toHaveLength(3);
    expect(second).toMatchObject({ events: { a: [{ revisionId: 't4' }] }, nextCursor: '' });
  });
});

describe('past documents', () => {
  it.each([
    ['revision=t1', ['drafts.a: Two']],
    ['revision=t5', ['drafts.a: Mistake', 'a: Four']],
    ['revision=t9', []],
    ['time=2030-01-01T00:02:30Z', ['drafts.a: Three']],
    ['time=2029-01-01T00:00:00Z', []],
    ['lastRevision=true', ['drafts.a: Four', 'a: Four']],
  ])('at %s', async (search, expected) => {
    expect(await titles(search)).toEqual(expected);
  });

  it('are not guessed for an unknown revision', async () => {
    await expect(titles('revision=never')).rejects.toThrow('"never" is not in the history');
  });
});

describe('the transaction log', () => {
  it.each([
    ['a?fromTransaction=', 't4,t7,t8,t9'],
    ['drafts.a?fromTransaction=t2&toTransaction=t5', 't2,t3,t4,t5'],
    ['a,drafts.a?reverse=true&limit=3', 't9,t8,t7'],
    ['a?fromTime=2030-01-01T00:08:00Z', 't8,t9'],
  ])('%s lists %s', async (path, ids) => {
    expect((await log(path)).map(({ id }) => id).join()).toBe(ids);
  });

  it('has effects that lead forwards and back through each revision', async () => {
    let draft = null;
    const seen = [];
    for (const { effects } of await log('drafts.a?effectFormat=mendoza&toTransaction=t5')) {
      const { apply, revert } = effects['drafts.a'];
      const next = applyPatch(draft, apply);
      expect(applyPatch(next, revert)).toEqual(draft);
      seen.push((draft = next)?.title);
    }
    expect(seen).toEqual(['One', 'Two', 'Three', 'Four', undefined, 'Mistake']);
  });
});
