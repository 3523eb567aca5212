import fc from 'fast-check';
import { evaluate, parse } from 'groq-js';
import { describe, expect, it } from 'vitest';
import type { DatasetDocument } from '../documents';
import { View } from '../store/view';
import { runQuery } from './run';

const IDS = ['a', 'b', 'c', 'd', 'drafts.a', 'versions.r.b', 'x=1'];
const word = fc.constantFrom(...IDS, 'page', 'note', '');
const value = fc.oneof(
  word,
  word,
  fc.constantFrom(null, 1, true),
  fc.array(word, { maxLength: 3 }),
);

const document = fc.record(
  {
    _id: fc.constantFrom(...IDS),
    _type: fc.constantFrom('page', 'note'),
    tag: value,
    slug: fc.oneof(fc.record({ current: value }), value),
    parent: fc.record({ _ref: word }),
    links: fc.array(fc.record({ _ref: word }), { maxLength: 2 }),
  },
  { requiredKeys: ['_id', '_type'] },
);

const field = fc.constantFrom('_id', '_type', 'tag', 'slug.current', 'parent._ref', '@._id');
const operand = fc.oneof(
  value.map((literal) => JSON.stringify(literal)),
  word.map((literal) => JSON.stringify(literal)),
  field,
  fc.constantFrom(
    '$one',
    '$many',
    '"drafts." + $one',
    '[$one, "a"]',
    '[...$many]',
    'parent->_type',
  ),
  fc.constantFrom('^._id', '^._type', '^.tag', '^.parent._ref', '^.^._id', '^.links[]._ref'),
);

const { query } = fc.letrec<{ filter: string; scan: string; query: string }>((tie) => {
  const filled = (template: (...parts: string[]) => string, ...parts: fc.Arbitrary<string>[]) =>
    fc.tuple(...parts).map((chosen) => template(...chosen));
  return {
    filter: fc.oneof(
      { maxDepth: 3 },
      filled((a, op, b) => `${a} ${op} ${b}`, field, fc.constantFrom('==', 'in', '!='), operand),
      filled((a, b) => `${b} == ${a}`, field, operand),
      filled(
        (name, a) => `${name}(${a})`,
        fc.constantFrom('references', 'sanity::versionOf'),
        operand,
      ),
      filled((a, b) => `(${a} && ${b})`, tie('filter'), tie('filter')),
      filled((a, b) => `(${a} || ${b})`, tie('filter'), tie('filter')),
      filled((a) => `!(${a})`, tie('filter')),
      filled((a) => `_id in *[${a}].parent._ref`, tie('filter')),
    ),
    scan: filled(
      (filter, tail) => `*[${filter}]${tail}`,
      tie('filter'),
      fc.constantFrom('', '', '[0...2]', '[$index..3]', '[defined(tag)]', ' | order(_type desc)'),
    ),
    query: fc.oneof(
      tie('scan'),
      filled((a) => `${a}[$index]{_id, parent->, "all": count(*)}`, tie('scan')),
      filled((a, b) => `${a}{_id, "inner": ${b}}`, tie('scan'), tie('scan')),
      filled((a) => `*{"inner": links[]->{"deeper": ${a}._id}}`, tie('scan')),
      filled((a) => `*{"inner": links[count(${a}) > 0]}`, tie('scan')),
    ),
  };
});

describe('a narrowed query', () => {
  it('gives what groq-js gives for the whole dataset, before and after writes', async () => {
    const writes = fc.array(fc.tuple(document, fc.nat(3)), { minLength: 4, maxLength: 10 });
    const parameters = fc.record({ one: value, many: value, index: fc.nat(1) });
    let nonEmpty = 0;

    await fc.assert(
      fc.asyncProperty(query, parameters, writes, writes, async (groq, ...generated) => {
        // As they would arrive: fast-check also makes objects with no prototype.
        const [params, ...rounds] = JSON.parse(JSON.stringify(generated));
        const view = new View();
        for (const round of rounds) {
          for (const [written, keep] of round) view.set(written._id, keep ? written : null);
          const plain = await evaluate(parse(groq, { params }), { dataset: view.list(), params });
          const expected = await plain.get();
          if (expected?.length > 0) nonEmpty++;
          expect(await runQuery(groq, params, { view })).toEqual(expected);
        }
      }),
      { seed: 1, numRuns: 1500 },
    );
    expect(nonEmpty).toBeGreaterThan(1000);
  });

  it('does not mistake a parameter that looks like syntax for syntax', async () => {
    const params = { node: { type: 'Everything' }, end: 1 };
    const result = await runQuery('[$node][0...$end]', params, { view: new View() });
    expect(result).toEqual([params.node]);
  });

  it('reads no more documents for one page when there are ten times as many', async () => {
    const page = `*[_type == "page" && slug.current == $slug][0]{
      "parent": parent->_id,
      "settings": *[_id == "p0"][0]._id,
      "children": *[_type == "page" && parent._ref == ^._id]._id,
      "referrers": count(*[references(^._id)])
    }`;
    async function documentsRead(pages: number) {
      const view = new View();
      for (let n = 0; n < pages; n++) {
        const fields = { _type: 'page', slug: { current: `s${n}` }, parent: { _ref: `p${n - 1}` } };
        view.set(`p${n}`, { _id: `p${n}`, ...fields } as unknown as DatasetDocument);
      }
      let read = 0;
      const present = (found: DatasetDocument) => (read++, found);
      const result = await runQuery(page, { slug: 's7' }, { view, present });
      expect(result).toEqual({ parent: 'p6', settings: 'p0', children: ['p8'], referrers: 1 });
      return read;
    }
    expect([await documentsRead(100), await documentsRead(1000)]).toEqual([5, 5]);
  });
});
