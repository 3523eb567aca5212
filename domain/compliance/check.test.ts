import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkIn, SEEDED_LAW, TODAY, verdictsIn } from '../../tests/support/obligations';
import { sectorValue } from './activity';
import { readCheck } from './check';

const [YES, MAYBE, NO] = ['applies', 'may-apply', 'not-indicated'];

describe('the category and the need for a consent', () => {
  test.each([
    ['sector=I-178.1&state=TG', 'red', YES, NO],
    ['sector= i-178.1 &state=telangana', 'red', YES, NO],
    ['sector=I-178.4', 'white', NO, YES],
    ['sector=I-35', 'green', NO, YES],
    ['sector=I-35&category=green', 'green', NO, YES],
    ['sector=I-178.1,I-178.2', null, YES, NO],
    ['sector=I-178.3&sector=I-178.4', null, MAYBE, MAYBE],
    ['sector=I-178.3,I-178.4&category=white', 'white', NO, YES],
    ['sector=I-178.1&category=unsure', 'red', YES, NO],
    ['sector=I-178.1&category=orange', 'orange', YES, NO],
    ['sector=I-178.4&category=green', 'green', YES, NO],
    ['sector=I-178.1&category=white', 'white', MAYBE, MAYBE],
    ['sector=III-10.1,III-10.2&builtUp=8000 sqm', 'green', YES, NO],
    ['sector=III-10.2&builtUp=20000 sqm', 'orange', YES, NO],
    ['sector=III-10.1&builtUp=800 sqm', null, MAYBE, MAYBE],
    ['sector=unlisted', null, MAYBE, MAYBE],
    ['sector=unsure&state=unsure', null, MAYBE, MAYBE],
    ['sector=unlisted&category=white', 'white', NO, YES],
    ['sector=I-178.1&state=DL', null, MAYBE, MAYBE],
    ['sector=I-178.4&state=DL', null, MAYBE, MAYBE],
    ['sector=I-178.1&state=DL&category=orange', 'orange', YES, NO],
  ])('%s is %s', (query, category, consent, notice) => {
    expect(checkIn(query).standing.category).toBe(category);
    expect(verdictsIn(query)).toMatchObject({
      'consent-to-operate': consent,
      'white-category-intimation': notice,
    });
  });

  test('every row gives its own colour, and is exempt exactly when the schedule has it', () => {
    for (const { id, category, exemptEntry } of SEEDED_LAW.trades.flatMap(
      ({ sectors }) => sectors,
    )) {
      expect(checkIn(`sector=${id}`).standing, id).toMatchObject({
        category,
        isExempt: exemptEntry !== null,
      });
    }
  });

  test("'not sure' among variants claims nothing that one of them would deny", () => {
    const variants = fc
      .constantFrom(...SEEDED_LAW.trades.filter(({ sectors }) => sectors[1]))
      .chain(({ sectors }) => fc.subarray(sectors, { minLength: 2 }));
    const rest = fc.constantFrom('stage=operating&size=small', 'stage=planned&ec=no&state=PB', '');
    fc.assert(
      fc.property(variants, rest, (sectors, answers) => {
        const each = sectors.map(({ id }) => verdictsIn(`sector=${id}&${answers}`));
        for (const [id, verdict] of Object.entries(
          verdictsIn(`sector=${sectorValue(sectors)}&${answers}`),
        )) {
          const found = new Set(each.map((verdicts) => verdicts[id]));
          expect(verdict, id).toBe(found.size === 1 ? [...found][0] : MAYBE);
        }
      }),
      { seed: 14, numRuns: 150 },
    );
  });
});

describe('what follows from other answers', () => {
  test.each([
    ['sector=III-3.1', 'biomedical-authorization', YES],
    ['sector=III-3.1&waste=unsure', 'biomedical-authorization', YES],
    ['sector=III-3.1', 'hazardous-authorization', MAYBE],
    ['sector=III-3.1&site=industry&waste=none', 'biomedical-authorization', NO],
    ['sector=I-178.1', 'hazardous-authorization', MAYBE],
    ['sector=III-10.1&stage=planned', 'construction-waste-producer', YES],
    ['sector=III-10.2&site=building', 'ec-8a', NO],
    ['state=GJ&size=micro', 'brsr', NO],
    ['state=GJ&size=medium', 'brsr', MAYBE],
    ['state=GJ&size=micro&listed=yes', 'brsr', YES],
  ])('given %s, %s: %s', (query, id, verdict) => {
    expect(verdictsIn(query)[id]).toBe(verdict);
  });
});

test.each([
  ['sector=I-9999', 'sector', /'I-9999' is not an entry/],
  ['sector=I-1,I-2', 'sector', /only one trade/],
  ['sector=I-1&sector=unlisted', 'sector', /only one trade/],
  [`sector=${'x'.repeat(5000)}`, 'sector', /^'X{40}…'/],
  ['state=XX', 'state', /'XX' is not one of the states: AN, AP/],
  ['state=constructor', 'state', /not one of the states/],
  ['state=TG&state=AP', 'state', /only one state/],
])('a bad trade or state is named with its cause (%#)', (query, parameter, message) => {
  const { problems } = readCheck(new URLSearchParams(query), SEEDED_LAW, TODAY);
  expect(problems).toMatchObject([{ parameter, message: expect.stringMatching(message) }]);
});
