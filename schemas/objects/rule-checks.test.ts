import type { ValidationContext } from '@sanity/types';
import { expect, it } from 'vitest';
import { queryInMemory } from '../../server/content/in-memory';
import { queryExtension } from './due-date';
import { checkReplaces, checkStates, quotesNoOldLimit } from './rule-checks';

/** The context of a draft, among these published rules. */
function editing(draft: object, ...published: { _id: string }[]): ValidationContext {
  const ask = queryInMemory(published.map((rule) => ({ ...rule, _type: 'obligation' })));
  const fetch = (query: string, params: object) => ask(query, params, 'published');
  const document = { _id: 'drafts.mine', _type: 'obligation', ...draft };
  return { document, getClient: () => ({ fetch }) } as unknown as ValidationContext;
}

const limited = (...limits: number[]) => ({
  cases: limits.map((limit) => ({ conditions: [{ _type: 'groundwaterCondition', limit }] })),
});

it.each([
  ['Exempt below 10 KLD.', [15, 100], "It still says '10 KLD', but this draft changes that limit."],
  ['Exempt below 15 KLD.', [15, 100], true],
  ['Exempt below 10 KLD.', [10, 200], true],
  ['Exempt below 10 KLD.', [100, 10], true],
])("'%s' with the limits 10 and 100 changed to %j", async (text, limits, answer) => {
  const context = editing(limited(...limits), { _id: 'mine', ...limited(10, 100) });
  expect(await quotesNoOldLimit('It')(text, context)).toBe(answer);
});

const national = { _id: 'national', title: 'National' };
const punjab = { _id: 'pb', title: 'Punjab', states: ['PB'], replaces: { _ref: 'national' } };

it.each([
  ['national', ['DL'], true],
  ['national', [], 'Tick the states in which it replaces that rule.'],
  ['mine', ['DL'], 'A rule cannot replace itself.'],
  ['pb', ['DL'], "'Punjab' is for some states only. Choose a national rule."],
  ['national', ['DL', 'PB'], "In Punjab, 'Punjab' replaces that rule already."],
])('replacing %s in %j', async (_ref, states, answer) => {
  const context = editing({ states }, national, punjab);
  expect(await checkReplaces({ _type: 'reference', _ref }, context)).toBe(answer);
});

it('keeps a replaced rule national', async () => {
  expect(await checkStates(['DL'], editing({}, punjab))).toBe(true);
  expect(await checkStates(['DL'], editing({ _id: 'drafts.national' }, punjab))).toMatch(/Punjab/);
});

const DUE_DATES = [
  { label: 'Annual', day: 30, month: 6, period: 'financial-year' },
  { label: 'Quarterly', day: 31, month: 7, period: 'quarter' },
  { label: 'Quarterly', day: 31, month: 10, period: 'quarter' },
  { label: 'Quarterly', day: 31, month: 1, period: 'quarter' },
];

it.each([
  [0, '2027-09-30', /^true$/],
  [0, '2028-06-30', /falls on the next statutory date, 30 June 2028/],
  [0, '2028-07-31', /passes the next statutory date, 30 June 2028/],
  [1, '2027-10-30', /^true$/],
  [1, '2027-11-15', /passes the next statutory date, 31 October 2027/],
  [2, '2028-02-01', /passes the next statutory date, 31 January 2028/],
])('due date %i of 2027, extended to %s', (place, until, answer) => {
  const extended = { ...DUE_DATES[place], extension: { year: 2027, until } };
  expect(String(queryExtension(extended, DUE_DATES))).toMatch(answer);
});
