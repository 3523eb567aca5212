import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { addressOf } from '../../domain/addresses/addresses';
import { seedDocuments } from '../../seed';
import { datasetForTest } from '../../tests/support/dataset';
import { fieldsOf, type ContentDocument } from '../document-fields';
import {
  confirmation,
  fillingIn,
  Outdated,
  storedOf,
  transactionOf,
  type Change,
  type Stored,
} from './changes';
import { isFixed } from './finding';
import { sampleRemoval, undoing } from './removal';

const stored = (...documents: object[]) => storedOf(documents as ContentDocument[]);
const draftOf = (document: ContentDocument, fields: object) => ({
  ...document,
  ...fields,
  _id: `drafts.${document._id}`,
});

function applied(before: Stored, changes: Change[]): Stored {
  const result = new Map(before);
  for (const { id, after } of changes) {
    if (after) result.set(id, after);
    else result.delete(id);
  }
  return result;
}

const withoutSamples = (before: Stored) => applied(before, sampleRemoval(before).changes);

const TERMS = { _id: 'terms', _type: 'page', title: 'Terms', confirmed: false };

describe('confirming', () => {
  it('marks a waiting draft too, and publishes none of it', () => {
    const before = stored(TERMS, draftOf(TERMS, { title: 'New terms' }));
    expect([...applied(before, confirmation(before, TERMS)).values()]).toMatchObject([
      { _id: 'terms', title: 'Terms', confirmed: true },
      { _id: 'drafts.terms', title: 'New terms', confirmed: true },
    ]);
  });

  it('refuses a text that has changed, or gone, since it was read', () => {
    expect(() => confirmation(stored({ ...TERMS, title: 'Other' }), TERMS)).toThrow(Outdated);
    expect(() => confirmation(stored(), TERMS)).toThrow(Outdated);
  });

  it('writes nothing if somebody saves, or begins a draft, just before', async () => {
    const { client } = await datasetForTest();
    const published = await client.create(TERMS);
    const confirm = (known: Stored) =>
      client.mutate(transactionOf(known, confirmation(known, published)));

    const draft = await client.create(draftOf(TERMS, {}));
    await expect(confirm(stored(published))).rejects.toMatchObject({ statusCode: 409 });
    await client.patch(draft._id).set({ title: 'Typed on' }).commit();
    await expect(confirm(stored(published, draft))).rejects.toMatchObject({ statusCode: 409 });
    expect(await client.getDocument('terms')).toEqual(published);

    await client.delete(draft._id);
    await confirm(stored(published));
    expect(await client.getDocuments(['terms', draft._id])).toMatchObject([
      { confirmed: true },
      null,
    ]);
  });
});

it('fills in the draft too, and ends the label Sample with the last contact detail', () => {
  const settings = {
    ...{ _id: 'siteSettings', _type: 'siteSettings', sample: true },
    ...{ email: 'info@example.com', phone: '+91 00000 00000', facebook: { href: '#' } },
  };
  const answer = (steps: string[], value?: string) => ({ documentId: settings._id, steps, value });
  let now = stored(settings, draftOf(settings, { brand: 'Acme' }));

  now = applied(
    now,
    fillingIn(now, [answer(['phone'], '020 2555 0100'), answer(['facebook', 'href'])]),
  );
  expect(now.get('siteSettings')).toEqual({ ...settings, phone: '020 2555 0100', facebook: {} });

  now = applied(now, fillingIn(now, [answer(['email'], 'desk@firm.in')]));
  const real = { email: 'desk@firm.in', phone: '020 2555 0100', sample: false };
  expect([...now.values()]).toMatchObject([real, { ...real, brand: 'Acme' }]);
  expect(now.get('siteSettings')).not.toHaveProperty('brand');
});

describe('removing the samples', () => {
  const seed = stored(...seedDocuments);
  const TEAM = { _id: 'team', _type: 'page', slug: { current: 'team' }, sample: true };
  const toTeam = { _ref: 'team', _weak: true };

  it('leaves the starting content with no sample, every fixed page, and no link to nowhere', () => {
    const left = withoutSamples(seed);
    const gone = [...seed.values()].filter(({ _id }) => !left.has(_id));
    const fields = [...left.values()].flatMap(fieldsOf);
    const text = JSON.stringify([...left.values()]);

    expect(gone.length).toBeGreaterThan(5);
    expect(gone.filter(isFixed)).toEqual([]);
    expect(fields.filter(({ name, value }) => name === 'sample' && value)).toMatchObject([
      { document: { _id: 'siteSettings' }, path: 'sample' },
    ]);
    const mentions = gone.flatMap((each) => [each._id, addressOf(each) ?? []].flat());
    expect(mentions.filter((each) => text.includes(`"${each}"`))).toEqual([]);
  });

  it('takes away each kind of link to a removed page, and keeps the words around it', () => {
    const block = (marks: string[], markDefs: object[]) => ({
      ...{ _key: 'p', _type: 'block', markDefs },
      children: [{ _key: 's', text: 'our team', marks }],
    });
    const home = {
      ...{ _id: 'page-home', _type: 'page', sample: true },
      button: { label: 'Team', document: toTeam },
      links: [
        { _key: 'a', label: 'Team', href: '/Team/#top' },
        { _key: 'b', label: 'Old', href: '/people' },
        { _key: 'c', label: 'Elsewhere', href: 'https://cpcb.nic.in/team' },
      ],
      cards: [{ _key: 'a', title: 'Meet us', document: toTeam }],
      body: [block(['l', 'em'], [{ _key: 'l', _type: 'link', href: '/team' }])],
      sections: [
        { _key: 'a', heading: 'Chosen', chosen: [{ _key: 'a', ...toTeam }] },
        { _key: 'b', heading: 'Awards', cards: [{ _key: 'a', sample: true }] },
        { _key: 'c', heading: 'Testimonials' },
      ],
    };
    const redirect = { _id: 'r', _type: 'redirect', from: '/people', document: toTeam };
    const schedule = { _id: 's', _type: 'scheduledChange', documentId: 'team' };

    expect([...withoutSamples(stored(TEAM, home, redirect, schedule)).values()]).toEqual([
      {
        ...{ _id: 'page-home', _type: 'page', sample: true },
        links: [home.links[2]],
        cards: [{ _key: 'a', title: 'Meet us' }],
        body: [block(['em'], [])],
        sections: [home.sections[2]],
      },
    ]);
  });

  it('keeps a draft’s own work, and lets no draft bring an untouched sample back', () => {
    const [a, b] = ['a', 'b'].map((_key) => ({ _key, title: 'Award', sample: true }));
    const awards = { _id: 'awards', _type: 'page', title: 'Awards', cards: [a, b] };
    const begun = { ...b, title: 'A real award' };
    const quote = { _id: 'quote', _type: 'testimonial', sample: true };
    const before = stored(
      ...[awards, draftOf(awards, { title: 'Honours', cards: [a, begun] })],
      ...[TEAM, draftOf(TEAM, { title: 'Us' }), quote, draftOf(quote, {})],
    );

    expect([...withoutSamples(before).values()]).toEqual([
      { ...awards, cards: [] },
      draftOf(awards, { title: 'Honours', cards: [begun] }),
      draftOf(TEAM, { title: 'Us' }),
    ]);
    expect(sampleRemoval(before).keptDrafts).toHaveLength(2);
  });

  it('is undone exactly, once', () => {
    const { changes } = sampleRemoval(seed);
    const left = applied(seed, changes);
    const back = applied(left, undoing(left, changes));
    expect([back, undoing(back, changes)]).toEqual([seed, []]);
  });

  it('is not undone over a real page that has taken a sample’s address', () => {
    const { changes } = sampleRemoval(stored(TEAM));
    expect(undoing(stored({ ...TEAM, _id: 'real', sample: false }), changes)).toEqual([]);
    expect(undoing(stored(draftOf(TEAM, { title: 'Us' })), changes)).toHaveLength(1);
  });

  it('is undone around whatever was edited since, in a new draft too', () => {
    const property = fc.property(fc.array(fc.boolean()), fc.nat(), (samples, at) => {
      const cards = samples.map((sample, place) => ({ _key: `k${place}`, sample }));
      const before = stored({ ...TERMS, cards });
      const { changes } = sampleRemoval(before);
      const left = applied(before, changes).get('terms')!;
      const own = left.cards as object[];
      const added = own.toSpliced(at % (own.length + 1), 0, { _key: 'new' });
      const edited = { ...left, confirmed: true, cards: added };
      const now = stored(edited, draftOf(edited, { title: 'Draft' }));

      const back = [...applied(now, undoing(now, changes)).values()];
      expect(back).toMatchObject([{ title: 'Terms', confirmed: true }, { title: 'Draft' }]);
      for (const list of back.map((each) => each.cards as { _key: string }[])) {
        expect(list).toHaveLength(cards.length + 1);
        expect(list.filter(({ _key }) => _key !== 'new')).toEqual(cards);
      }
    });
    fc.assert(property, { seed: 1 });
  });

  it('leaves a document of any shape alone when it has no sample', () => {
    const name = fc.constantFrom('sections', 'markDefs', 'children', 'href', 'document', 'from');
    const type = fc.constantFrom('page', 'redirect', 'scheduledChange');
    const property = fc.property(fc.dictionary(name, fc.jsonValue()), type, (fields, _type) => {
      const { changes } = sampleRemoval(stored(TEAM, { ...fields, _id: 'a', _type }));
      expect(changes.map(({ id }) => id)).toEqual(['team']);
    });
    fc.assert(property, { seed: 1 });
  });
});
