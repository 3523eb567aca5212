import { describe, expect, test } from 'vitest';
import { obligations } from '../../../seed/obligations';
import { answersIn, SEEDED_RULES, verdictsIn } from '../../../tests/support/obligations';
import { closeCalls, reasonsFor } from './reasons';

const [YES, MAYBE, NO] = ['applies', 'may-apply', 'not-indicated'];
const verdict = (id: string, query: string) => verdictsIn(query)[id];

describe('clearance limits are compared before rounding', () => {
  test.each([
    ['1,50,000', 'sqft', NO, NO],
    ['2,15,278', 'sqft', NO, NO],
    ['2,15,279', 'sqft', YES, NO],
    ['19999.999999999999999', 'sqm', NO, NO],
    ['20,000', 'sqm', YES, NO],
    ['16,14,586', 'sqft', YES, NO],
    ['1,50,000', 'sqm', NO, YES],
    ['unsure', 'sqm', MAYBE, MAYBE],
  ])('built-up area of %s %s', (figure, unit, item8a, item8b) => {
    const query = `site=building&builtUp=${figure}&builtUpUnit=${unit}`;
    expect([verdict('ec-8a', query), verdict('ec-8b', query)]).toEqual([item8a, item8b]);
  });

  test.each([
    ['township', '123.55 acres', YES, NO],
    ['township', '123.56 acres', NO, YES],
    ['township', '50 ha', NO, YES],
    ['township', 'unsure', MAYBE, MAYBE],
    ['industry', '123.56 acres', YES, NO],
  ])('a %s on %s', (site, land, item8a, item8b) => {
    const query = `site=${site}&builtUp=30000 sqm&land=${land}`;
    expect([verdict('ec-8a', query), verdict('ec-8b', query)]).toEqual([item8a, item8b]);
  });
});

test.each([
  ['consent-to-establish', 'stage=planned&category=red&ec=no', YES],
  ['consent-to-establish', 'stage=planned&category=red&ec=yes', NO],
  ['consent-to-establish', 'stage=planned&category=red&ec=unsure', MAYBE],
  ['consent-to-establish', 'stage=expanding&category=red&ec=yes', MAYBE],
  ['consent-to-establish', 'category=white', NO],
  ['consent-to-operate', 'category=blue&ec=yes', YES],
  ['consent-to-operate', 'category=white', NO],
  ['white-category-intimation', 'category=white', YES],
  ['ec-scheduled-activity', 'site=industry&builtUp=500 sqm', MAYBE],
  ['ec-half-yearly', 'ec=yes', YES],
  ['form-v', 'category=unsure&waste=hazardous', YES],
  ['form-v', 'category=white&waste=none', NO],
  ['hazardous-form-4', 'waste=biomedical&waste=unsure', MAYBE],
  ['biomedical-annual-report', 'waste=biomedical&waste=unsure', YES],
  ['biomedical-annual-report', 'site=healthcare&waste=none', YES],
  ['groundwater-noc', 'size=small&groundwater=9.99', NO],
  ['groundwater-noc', 'size=small&groundwater=10', YES],
  ['groundwater-noc', 'size=medium&groundwater=2', YES],
  ['groundwater-noc', 'size=unsure&groundwater=9', MAYBE],
  ['groundwater-noc', 'size=unsure&groundwater=12', YES],
  ['groundwater-noc', 'size=unsure&groundwater=0', NO],
  ['epr-plastic', 'sells=plastic&size=large', YES],
  ['epr-plastic', 'sells=plastic&size=small', MAYBE],
  ['epr-plastic', 'sells=plastic&size=small&plasticRole=brand', NO],
  ['epr-plastic', 'sells=plastic&size=micro&plasticRole=producer', YES],
  ['epr-e-waste', 'sells=electronics&size=small', YES],
  ['epr-e-waste', 'sells=unsure&size=micro', NO],
  ['epr-e-waste', 'sells=none&waste=electronic', NO],
  ['epr-used-oil', 'sells=none&waste=hazardous', NO],
  ['construction-waste-producer', 'stage=building&builtUp=20000 sqm', YES],
  ['bulk-solid-waste', 'groundwater=40000 litres', YES],
  ['bulk-solid-waste', 'builtUp=900 sqm&groundwater=0&water=39.9&solidWaste=99', NO],
  ['brsr', 'listed=yes', YES],
])('%s, given %s: %s', (id, query, expected) => {
  expect(verdict(id, query)).toBe(expected);
});

test('with no answers, everything may apply', () => {
  expect(new Set(Object.values(verdictsIn('')))).toEqual(new Set([MAYBE]));
});

test.each([
  [
    'ec-8a',
    'site=building&builtUp=215279 sft',
    'Your built-up area is 2,15,279 sq ft (20,000.07 sq m), which is at least 20,000 sq m and less than 1,50,000 sq m.',
  ],
  [
    'ec-8a',
    'builtUp=1.5 lakh sq ft',
    'Your built-up area is 1,50,000 sq ft (13,935.46 sq m), which is less than 20,000 sq m.',
  ],
  ['groundwater-noc', 'groundwater=0', 'The groundwater you draw is 0 KLD.'],
  ['groundwater-noc', 'groundwater=4&size=large', 'Yours is a large enterprise.'],
  ['hazardous-form-4', 'waste=biomedical', 'You did not tick ‘Hazardous waste’.'],
])('%s, given %s, says why', (id, query, reason) => {
  expect(reasonsFor(SEEDED_RULES[id]!, answersIn(query))).toContain(reason);
});

test('an area just short of a limit is called close, and no other', () => {
  const warnings = (area: string) =>
    closeCalls(SEEDED_RULES['ec-8a']!, answersIn(`site=building&builtUp=${area}`));
  expect(warnings('215278 sqft')).toEqual([
    expect.stringContaining('close to the limit of 20,000 sq m'),
  ]);
  expect(['150000 sqft', '20000 sqm', '150000 sqm'].flatMap(warnings)).toEqual([]);
});

test('every source is a government site, or the rule says that it is not', () => {
  const others = obligations.filter(
    ({ source }) => !/\.(gov|nic)\.in$/.test(new URL(source!.href!).hostname),
  );
  expect(others.map(({ unconfirmed }) => unconfirmed)).toEqual([
    expect.stringContaining('newspaper'),
  ]);
});
