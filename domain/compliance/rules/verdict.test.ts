import fc from 'fast-check';
import { expect, test } from 'vitest';
import { answersIn } from '../../../tests/support/obligations';
import type { Condition } from './condition';
import { readCases } from './read-cases';
import { openQuestions, verdictOf, type Case } from './verdict';

/** A world small enough to list in full. The figures fall on, between and beyond the limits. */
const WORLD = {
  ec: ['yes', 'no'],
  stage: ['planned', 'building', 'operating', 'expanding'],
  waste: ['none', 'hazardous', 'biomedical', 'hazardous,biomedical'],
  groundwater: ['0', '2', '5', '7', '10', '11'],
};

const among = (question: string, values: string[]) =>
  fc.record({
    question: fc.constant(question),
    comparison: fc.constantFrom('any-of', 'none-of'),
    values: fc.subarray(values, { minLength: 1 }),
  });

const condition = fc.oneof(
  among('ec', WORLD.ec),
  among('stage', WORLD.stage),
  among('waste', ['hazardous', 'biomedical']),
  fc.record({
    question: fc.constant('groundwater'),
    comparison: fc.constantFrom('at-least', 'more-than', 'at-most', 'less-than'),
    limit: fc.constantFrom(0, 5, 10),
  }),
) as fc.Arbitrary<Condition>;

const rule: fc.Arbitrary<Case[]> = fc.array(
  fc.record({
    conditions: fc.array(condition, { minLength: 1, maxLength: 3 }),
    verdict: fc.constantFrom('applies', 'applies', 'may-apply'),
  }),
  { minLength: 1, maxLength: 4 },
);

const someAnswers = fc.tuple(
  ...Object.values(WORLD).map((values) =>
    fc.oneof(fc.constantFrom(...values), fc.constantFrom('unsure', '')),
  ),
);
const answersOf = (values: string[]) =>
  answersIn(
    Object.keys(WORLD)
      .map((name, place) => `${name}=${values[place]}`)
      .join('&'),
  );

function completions(given: string[]): string[][] {
  return Object.values(WORLD).reduce<string[][]>(
    (all, values, place) =>
      all.flatMap((start) =>
        (values.includes(given[place]!) ? [given[place]!] : values).map((value) => [
          ...start,
          value,
        ]),
      ),
    [[]],
  );
}

test("a gap gives 'may apply' exactly when the ways of filling it disagree", () => {
  fc.assert(
    fc.property(rule, someAnswers, (cases, given) => {
      const outcomes = new Set(
        completions(given).map((whole) => verdictOf(cases, answersOf(whole))),
      );
      expect(verdictOf(cases, answersOf(given))).toBe(
        outcomes.size === 1 ? [...outcomes][0] : 'may-apply',
      );
    }),
    { seed: 6, numRuns: 400 },
  );
});

test('a question that is not asked could not have changed the verdict', () => {
  fc.assert(
    fc.property(rule, someAnswers, (cases, given) => {
      const open: string[] = openQuestions(cases, answersOf(given));
      for (const whole of completions(given)) {
        const asked = Object.keys(WORLD).map(
          (name, place) => (open.includes(name) ? whole : given)[place]!,
        );
        expect(verdictOf(cases, answersOf(asked))).toBe(verdictOf(cases, answersOf(whole)));
      }
    }),
    { seed: 6, numRuns: 150 },
  );
});

test.each([
  [{ _type: 'builtUpCondition', comparison: 'at-least' }],
  [{ _type: 'builtUpCondition', comparison: 'constructor', limit: 1 }],
  [{ _type: 'siteCondition', comparison: 'none-of', values: [] }],
  [{ _type: 'siteCondition', comparison: 'any-of', values: ['mine'] }],
  [{ _type: 'retiredCondition', comparison: 'any-of', values: ['yes'] }],
])('a half-filled condition neither asserts nor hides an obligation: %j', (broken) => {
  const listed = { _type: 'listedCondition', comparison: 'any-of', values: ['yes'] };
  const cases = readCases([{ verdict: 'applies', conditions: [listed, broken] }]);
  expect(verdictOf(cases, answersIn('listed=yes&site=industry&builtUp=5 ha'))).toBe('may-apply');
  expect(verdictOf(cases, answersIn('listed=no'))).toBe('not-indicated');
});

test('an obligation with no cases may apply to anyone', () => {
  expect(verdictOf(readCases(null), answersIn('site=industry'))).toBe('may-apply');
});
