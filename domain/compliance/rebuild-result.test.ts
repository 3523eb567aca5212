import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEEDED_LAW } from '../../tests/support/obligations';
import { isChosen, readActivity } from './activity';
import { ANSWER_PARAMETERS, readAnswers } from './answers';
import { UNITS } from './figures/units';
import { ASKED_NAMES, isFigure, QUESTIONS } from './questions';
import { rebuildResult } from './rebuild-result';

const RESULT = '/compliance-check/result?';
const { trades } = SEEDED_LAW;
const rebuilt = (query: string | URLSearchParams) =>
  new URLSearchParams(rebuildResult(`${RESULT}${query}`, trades)?.slice(RESULT.length));

function typedFor(name: (typeof ASKED_NAMES)[number]): fc.Arbitrary<string> {
  if (!isFigure(name)) {
    const values = [...QUESTIONS[name].choices.map(({ value }) => value), 'none', 'unsure'];
    return fc.subarray(values, { minLength: 1, maxLength: 2 }).map(String);
  }
  const units = Object.entries(UNITS).filter(
    ([, { measure }]) => measure === QUESTIONS[name].measure,
  );
  const amount = fc.tuple(fc.nat(99_999), fc.constantFrom(1, 10, 100, 1000)).map(([a, b]) => a / b);
  const figure = fc.tuple(amount, fc.constantFrom(...units.map(([unit]) => unit)));
  return fc.oneof(
    figure.map((parts) => `about ${parts.join(' ')}`),
    fc.constant('Not sure'),
  );
}

const someAnswers = fc.record(
  Object.fromEntries(ASKED_NAMES.map((name) => [name, typedFor(name)])),
  { requiredKeys: [] },
);

test('the rebuilt link gives the same answers as the one that it was made from', () => {
  fc.assert(
    fc.property(someAnswers, (typed) => {
      const query = new URLSearchParams(typed as Record<string, string>);
      expect(readAnswers(rebuilt(query))).toEqual({
        answers: readAnswers(query).answers,
        problems: [],
      });
    }),
    { seed: 15, numRuns: 300 },
  );
});

test('every trade survives, however its code was typed', () => {
  for (const trade of trades) {
    const typed = trade.sectors.map(({ id }) => id.toLowerCase()).join(', ');
    const activity = readActivity(rebuilt(new URLSearchParams({ sector: typed })), trades);
    expect(isChosen(activity) && activity.sectors).toEqual(trade.sectors);
  }
});

test('no word of the sender’s survives, wherever it is put', () => {
  const place = fc.constantFrom(...ANSWER_PARAMETERS, 'utm_source', 'pester');
  const words = fc.constantFrom(
    'pester',
    '5 pester',
    'unsure,pester',
    'I-1.pester',
    '5 acres#pester',
  );
  fc.assert(
    fc.property(
      someAnswers,
      fc.array(fc.tuple(place, words), { minLength: 1 }),
      (typed, planted) => {
        const query = new URLSearchParams([...Object.entries(typed), ...planted] as string[][]);
        expect(String(rebuilt(query))).not.toMatch(/pester|about/i);
      },
    ),
    { seed: 15, numRuns: 200 },
  );
});

test.each([
  ['state=tamil+nadu&builtUp=1.5+lakh&builtUpUnit=sqft', 'state=TN&builtUp=150000+sq+ft'],
  ['land=5+acres+20+guntha', 'land=5.5+acres'],
  ['state=GA&builtUp=9876543210+sqft&water=0.9876543210', 'state=GA'],
])('%s is spelt %s', (typed, spelt) => {
  expect(String(rebuilt(typed))).toBe(spelt);
});

test.each([
  '/about?state=GA',
  '//other.example/compliance-check/result?state=GA',
  '/compliance-check/result/../../about?state=GA',
  '/compliance-check/result?state=nowhere',
])('%s is no result', (claimed) => {
  expect(rebuildResult(claimed, trades)).toBeUndefined();
});
