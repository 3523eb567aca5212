import { expect, test } from 'vitest';
import { ASKED_NAMES } from './questions';
import { answersIn } from '../../tests/support/obligations';
import { answerQuery, readAnswers, showAnswer } from './answers';

test('capitals, spaces, repeats, commas and empty fields make no difference', () => {
  expect(
    answersIn(
      'site= Industry &site=industry&stage=&waste=biomedical,HAZARDOUS&builtUp=&builtUpUnit=sqm&utm_source=x',
    ),
  ).toEqual(answersIn('site=industry&waste=hazardous&waste=biomedical'));
});

test.each(ASKED_NAMES)("%s takes 'unsure'", (name) => {
  expect(showAnswer(name, answersIn(`${name}=unsure`))).toBe('Not sure');
});

test.each([
  ['category=purple', 'category', /'purple' is not one of the answers: red, orange/],
  ['site=none', 'site', /not one of the answers/],
  ['site=,', 'site', /not one of the answers/],
  ['ec=yes&ec=no', 'ec', /only one answer/],
  ['waste=none&waste=hazardous', 'waste', /cannot go with another/],
  ['groundwater=5&groundwater=6', 'groundwater', /only one figure/],
  ['land=4&landUnit=bigha', 'landUnit', /not one of the units/],
  ['builtUp=1,5&builtUpUnit=sqm', 'builtUp', /more than one way/],
  [`size=${'x'.repeat(5000)}`, 'size', /^'x{40}…'/],
])(
  'a bad value is named with its cause, and costs no other answer (%#)',
  (query, parameter, message) => {
    const { answers, problems } = readAnswers(new URLSearchParams(`${query}&listed=no`));
    expect(problems).toMatchObject([{ parameter, message: expect.stringMatching(message) }]);
    expect(answers).toEqual(answersIn('listed=no'));
  },
);

test("a figure typed beside a ticked 'Not sure' is the answer", () => {
  expect(answersIn('groundwater=5&groundwater=unsure')).toEqual(answersIn('groundwater=5'));
});

test('an address keeps the answers as typed, in one order, and nothing else', () => {
  const query = new URLSearchParams('go=next&builtUp=1.5 lakh&landUnit=&site=industry');
  expect(answerQuery(query).toString()).toBe('site=industry&builtUp=1.5+lakh');
});
