import { expect, test } from 'vitest';
import { checkIn, SEEDED_LAW, TODAY, verdictsIn } from '../../../tests/support/obligations';
import { filingsBetween } from '../filings';
import type { Rule } from './rule';

const [YES, MAYBE, NO] = ['applies', 'may-apply', 'not-indicated'];

test.each([
  ['state=GJ&size=large&groundwater=6', YES, undefined],
  ['state=GJ&size=large&groundwater=5', MAYBE, undefined],
  ['state=GJ&size=large&groundwater=5&domesticOnly=yes', NO, undefined],
  ['state=GJ&size=large&groundwater=5&domesticOnly=no', YES, undefined],
  ['state=GJ&size=small&groundwater=9', NO, undefined],
  ['state=TG&size=large&groundwater=500', MAYBE, undefined],
  ['state=TG&size=small&groundwater=2', MAYBE, undefined],
  ['state=TG&groundwater=0', NO, undefined],
  ['state=PB&size=large&groundwater=9', NO, NO],
  ['state=PB&size=large&groundwater=9.9', NO, MAYBE],
  ['state=PB&size=micro&groundwater=10', NO, YES],
  ['state=unsure&groundwater=12', YES, undefined],
])("given %s, the national certificate: %s; Punjab's permission: %s", (query, national, punjab) => {
  const verdicts = verdictsIn(query);
  expect([verdicts['groundwater-noc'], verdicts['punjab-groundwater']]).toEqual([national, punjab]);
});

test("where the state regulates groundwater, nothing of the centre's is given as its rule", () => {
  const rule = checkIn('state=TG').rules.find(({ slug }) => slug === 'groundwater-noc')!;
  expect(rule.cases[0]!.note).toMatch(/Telangana regulates groundwater itself, and we do not have/);
  expect([rule.form, rule.authority, rule.law].join()).not.toMatch(/Bhu-Neer|CGWA|3289/);
});

test("Delhi's list is for Delhi alone, and a rule names the visitor's own Board", () => {
  expect(verdictsIn('state=DL')['delhi-category-list']).toBe(YES);
  expect(verdictsIn('state=HR')).not.toHaveProperty('delhi-category-list');
  const { authority } = checkIn('state=TG').rules.find(({ slug }) => slug === 'form-v')!;
  expect(authority).toBe('Telangana Pollution Control Board');
});

const formV = SEEDED_LAW.rules.find(({ slug }) => slug === 'form-v')!;
const inGoa = (fields: Partial<Rule>) => ({
  ...SEEDED_LAW,
  rules: [
    formV,
    {
      ...formV,
      _id: 'goa',
      slug: 'goa',
      states: ['GA' as const],
      replaces: formV._id,
      dueDates: [{ _key: 'a', day: 31, month: 7 }],
      ...fields,
    },
  ],
});

test.each([
  ['GA', {}, ['2027-07-31', '2028-07-31'], NO],
  ['KA', {}, ['2027-09-30', '2028-09-30'], YES],
  ['GA', { inForceFrom: '2028-01-01' }, ['2027-09-30', '2028-07-31'], YES],
  ['GA', { replaces: 'deleted' }, ['2027-07-31', '2027-09-30', '2028-07-31', '2028-09-30'], YES],
])("in %s, a state's rule with %j brings its own dates", (state, fields, dates, national) => {
  const query = `state=${state}&category=red`;
  const { rules } = checkIn(query, inGoa(fields));
  expect(filingsBetween(rules, TODAY, '2028-12-31').map(({ due }) => due)).toEqual(dates);
  expect(verdictsIn(query, inGoa(fields))['form-v']).toBe(national);
});
