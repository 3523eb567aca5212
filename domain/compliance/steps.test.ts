import { expect, test } from 'vitest';
import { QUESTION_NAMES } from './questions';
import { answersIn, SEEDED_RULES } from '../../tests/support/obligations';
import { questionsOn, stepAfter, stepBefore, STEPS } from './steps';

const rules = Object.values(SEEDED_RULES);
const step = (slug: string) => STEPS.find((each) => each.slug === slug)!;

test('every question has one step', () => {
  expect(STEPS.flatMap(({ questions }) => questions).sort()).toEqual([...QUESTION_NAMES].sort());
});

test.each([
  ['area', 'site=township', ['builtUp', 'land']],
  ['area', 'site=industry', ['builtUp']],
  ['area', 'site=industry&land=4 ha', ['builtUp', 'land']],
  ['clearance', 'site=building', ['ec']],
  ['water', 'builtUp=500 sqm', ['groundwater', 'water']],
  ['water', 'builtUp=25000 sqm', ['groundwater']],
  ['packaging', 'size=small&sells=plastic', ['plasticRole']],
  ['packaging', 'size=large&sells=plastic', []],
])('the %s step, given %s, asks %j', (slug, query, questions) => {
  expect(questionsOn(step(slug), rules, answersIn(query))).toEqual(questions);
});

test('nothing is asked twice, and the result comes when nothing is left', () => {
  const answers = answersIn('site=industry&category=unsure&size=large&listed=no&sells=plastic');
  expect(stepAfter(step('site'), rules, answers)).toBe(step('area'));
  expect(stepAfter(step('products'), rules, answers)).toBeUndefined();
});

test('the questions follow the rules that are published', () => {
  const only = [SEEDED_RULES['groundwater-noc']!];
  expect(stepAfter(step('business'), only, answersIn('size=small'))).toBe(step('water'));
  expect(stepBefore(step('water'), only, answersIn('size=small'))).toBe(step('business'));
  expect(stepBefore(step('business'), only, {})).toBeUndefined();
});
