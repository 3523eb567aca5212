import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkIn, rulesOf, SEEDED_LAW, verdictsIn } from '../../../tests/support/obligations';
import { releasedDocuments } from '../../../tests/support/released-seed';
import { CHOICE_QUESTIONS } from '../choice-questions';
import { filingsBetween } from '../filings';
import { readCases } from './read-cases';
import { verdictOf } from './verdict';

const stored = (await releasedDocuments()).filter(({ _type }) => _type === 'obligation');
const released = rulesOf(stored);
const RELEASED_LAW = { rules: released, trades: [], boards: [] };

const { domesticOnly, ...choices } = CHOICE_QUESTIONS;
const VALUES = {
  ...Object.fromEntries(
    Object.entries(choices).map(([name, each]) => [name, each.choices.map(({ value }) => value)]),
  ),
  builtUp: ['900 sqm', '20000 sqm', '150000 sqm'],
  land: ['1 ha', '50 ha'],
  groundwater: ['0', '2', '7', '10', '40'],
  water: ['1', '40'],
  solidWaste: ['1', '100'],
};
const address = fc
  .tuple(
    ...Object.entries(VALUES).map(([name, values]) =>
      fc.constantFrom(...values, 'unsure', '').map((value) => `${name}=${value}`),
    ),
  )
  .map((answers) => answers.join('&'));

test('an address with no trade or state keeps the verdicts of the first release, but for two corrections', () => {
  fc.assert(
    fc.property(address, (query) => {
      const { given, answers } = checkIn(query);
      const corrected =
        answers.clearanceDue?.values[0] === 'yes' ? ['consent-to-establish', 'ec-half-yearly'] : [];
      const [updated, untouched] = [verdictsIn(query), verdictsIn(query, RELEASED_LAW)];
      for (const {
        slug: { current: slug },
        cases,
      } of stored) {
        expect(untouched[slug], slug).toBe(verdictOf(readCases(cases), given));
        if (!corrected.includes(slug)) expect(updated[slug], slug).toBe(untouched[slug]);
      }
    }),
    { seed: 14, numRuns: 300 },
  );
});

test('every calendar event of the first release keeps its id and its day', () => {
  const events = (rules: typeof released) =>
    filingsBetween(rules, '2027-01-01', '2027-12-31').map(
      ({ id, due, label }) => `${id} ${due} ${label}`,
    );
  expect(events(released).length).toBeGreaterThan(20);
  expect(events(SEEDED_LAW.rules)).toEqual(expect.arrayContaining(events(released)));
});

test('rules stored by the first release follow the state, and a site without Boards ignores it', () => {
  const query = 'sector=I-178.1&state=TG&groundwater=50';
  expect(verdictsIn(query, { ...SEEDED_LAW, rules: released })).toMatchObject({
    'consent-to-operate': 'applies',
    'groundwater-noc': 'may-apply',
  });
  expect(verdictsIn(query, RELEASED_LAW)).toEqual(verdictsIn('groundwater=50', RELEASED_LAW));
});

test('rules stored by the first release follow the exempt schedule, and not the colour', () => {
  expect(verdictsIn('sector=I-35', { ...SEEDED_LAW, rules: released })).toMatchObject({
    'consent-to-operate': 'not-indicated',
    'white-category-intimation': 'applies',
  });
});
