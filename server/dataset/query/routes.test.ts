import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { startDataset, type TestDataset } from '../../../tests/support/dataset';

let cms: TestDataset;
beforeAll(async () => {
  cms = await startDataset();
  await cms.client
    .transaction()
    .create({ _id: 'air', _type: 'note', title: 'Air', see: { _ref: 'water' } })
    .create({ _id: 'water', _type: 'note', title: 'Water' })
    .create({ _id: 'drafts.water', _type: 'note', title: 'जल 💧' })
    .create({ _id: 'drafts.soil', _type: 'note', title: 'Soil' })
    .create({ _id: 'versions.next.air', _type: 'note', title: 'Later' })
    .commit();
});
afterAll(() => cms.close());

describe('perspectives', () => {
  const notes = '*[_type == "note"]{_id, _originalId, "see": see->title}';

  it('published shows no draft or version, through references either', async () => {
    expect(await cms.client.fetch(notes, {}, { perspective: 'published' })).toEqual([
      { _id: 'air', _originalId: null, see: 'Water' },
      { _id: 'water', _originalId: null, see: null },
    ]);
  });

  it('drafts lays each draft over its published document', async () => {
    expect(await cms.client.fetch(notes, {}, { perspective: ['drafts'] })).toEqual([
      { _id: 'air', _originalId: 'air', see: 'जल 💧' },
      { _id: 'soil', _originalId: 'drafts.soil', see: null },
      { _id: 'water', _originalId: 'drafts.water', see: null },
    ]);
  });

  it.each([
    ['1', 5],
    ['2025-02-18', 5],
    ['2025-02-19', 2],
    ['X', 2],
  ])('API version %s sees %i documents by default', async (apiVersion, count) => {
    const client = cms.client.withConfig({ apiVersion, perspective: undefined });
    expect(await client.fetch('count(*)')).toBe(count);
  });

  it('refuses a release', async () => {
    const asked = cms.client.fetch('*', {}, { perspective: ['next', 'drafts'] });
    await expect(asked).rejects.toThrow('is not one of raw, published and drafts');
  });
});

describe('queries', () => {
  it('takes a long query by POST', async () => {
    const ids = [...Array.from({ length: 3000 }, (_, n) => `missing-${n}`), 'air'];
    expect(await cms.client.fetch('*[_id in $ids].title', { ids })).toEqual(['Air']);
  });

  it('uses new parameter values with a parse that it has cached', async () => {
    const nth = (n: number) => cms.client.fetch('*[_id in ["air", "water"]][$n].title', { n });
    expect([await nth(0), await nth(1)]).toEqual(['Air', 'Water']);
  });

  it.each([
    ['*[title match "wat*"]._id', ['water']],
    ['*[_id in path("drafts.**")]._id', ['drafts.soil', 'drafts.water']],
    ['* | score(title match "air") | order(_score desc)[0]._id', 'air'],
    ['{"at": dateTime("2026-01-01T00:00:00Z") + 60}', { at: '2026-01-01T00:01:00Z' }],
    ['diff::changedAny(*[_id == "air"][0], *[_id == "water"][0], title)', true],
    ['[identity(), sanity::dataset(), releases::all()]', ['api-token', 'production', []]],
    [
      'fn my::title($r) = $r->{title}; *[_id == "air"][0]{"t": my::title(see)}.t',
      { title: 'Water' },
    ],
  ])('answers %s', async (query, expected) => {
    expect(await cms.client.fetch(query)).toEqual(expected);
  });

  it.each([
    ['*[_type == ', 'GROQ query parse error'],
    ['*[_type == $type]', 'uses $type, but no such parameter'],
    ['nonsense(1)', 'Undefined function: nonsense'],
    ['*[@ match text::query("air")]', 'not implemented'],
    [' '.repeat(300_001), 'longer than 300000 characters'],
  ])('says what is wrong with bad query %#', async (query, reason) => {
    await expect(cms.client.fetch(query)).rejects.toMatchObject({
      statusCode: 400,
      message: expect.stringContaining(reason),
    });
  });

  it('gets documents by id, drafts included', async () => {
    const found = await cms.client.getDocuments(['drafts.soil', 'nothing']);
    expect(found).toMatchObject([{ title: 'Soil' }, null]);
  });

  it('knows only its own dataset', async () => {
    const other = cms.client.withConfig({ dataset: 'staging' });
    await expect(other.fetch('*')).rejects.toThrow('There is no dataset "staging" here.');
  });
});
