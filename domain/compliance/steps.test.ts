import { expect, test } from 'vitest';
import { checkIn, SEEDED_LAW } from '../../tests/support/obligations';
import { ALL_ASKED } from './answers';
import {
  questionPath,
  questionsOn,
  stepAfter,
  stepBefore,
  STEPS,
  stepsOf,
  withoutTrade,
} from './steps';

const step = (slug: string) => STEPS.find((each) => each.slug === slug)!;
const NO_LISTS = { ...SEEDED_LAW, trades: [], boards: [] };

test('every question has a step', () => {
  expect(new Set(STEPS.flatMap(({ questions }) => questions))).toEqual(new Set(ALL_ASKED));
});

test.each([
  ['area', 'site=township', ['builtUp', 'land']],
  ['area', 'site=industry', ['builtUp']],
  ['area', 'site=industry&land=4 ha', ['builtUp', 'land']],
  ['clearance', 'site=building', ['ec']],
  ['clearance', 'site=building&stage=planned&category=red&builtUp=30000 sqm', ['ec']],
  ['water', 'builtUp=500 sqm', ['groundwater', 'water']],
  ['water', 'builtUp=25000 sqm', ['groundwater']],
  ['packaging', 'size=small&sells=plastic', ['plasticRole']],
  ['packaging', 'size=large&sells=plastic', []],
  ['variant', 'sector=I-178.1', ['sector']],
  ['variant', 'sector=I-2', []],
  ['site', 'sector=I-178.1', ['stage']],
  ['site', 'sector=I-178.1&change=site', ['site', 'stage']],
  ['business', 'sector=I-178.1&state=TG', ['size']],
  ['business', 'sector=I-178.1,I-178.2&state=TG', ['size']],
  ['business', 'sector=I-178.1&state=DL', ['category', 'size']],
  ['business', 'sector=unlisted', ['category', 'size']],
  ['listing', 'sector=unsure&size=micro', []],
  ['listing', 'sector=unsure&size=large', ['listed']],
  ['water-use', 'state=GJ&size=large&groundwater=4', ['domesticOnly']],
  ['water-use', 'state=GJ&size=large&groundwater=6', []],
  ['water-use', 'state=TG&size=large&groundwater=4', []],
  ['waste', 'sector=III-3.1&builtUp=25000 sqm', ['waste']],
])('the %s step, given %s, asks %j', (slug, query, questions) => {
  expect(questionsOn(step(slug), checkIn(query))).toEqual(questions);
});

test('nothing is asked twice, and the result comes when nothing is left', () => {
  const check = checkIn('site=industry&category=unsure&size=large&listed=no&sells=plastic');
  expect(stepAfter(step('site'), check)).toBe(step('area'));
  expect(stepAfter(step('products'), check)).toBeUndefined();
  expect(stepAfter(step('variant'), checkIn('sector=I-2&state=GA'))).toBe(step('site'));
});

test('the questions follow the rules that are published', () => {
  const rules = SEEDED_LAW.rules.filter(({ slug }) => slug === 'groundwater-noc');
  const check = (query: string) => checkIn(query, { ...NO_LISTS, rules });
  expect(stepAfter(step('business'), check('size=small'))).toBe(step('water'));
  expect(stepBefore(step('water'), check('size=small'))).toBe(step('business'));
  expect(stepBefore(step('business'), check(''))).toBeUndefined();
  expect(stepsOf(check(''))[0]).toBe(step('site'));
});

test("another trade starts without this one's answers", () => {
  const hospital = checkIn('sector=III-3.5&state=KA&stage=operating&category=red&waste=biomedical');
  expect(withoutTrade(hospital).toString()).toBe('state=KA&stage=operating');
  expect(withoutTrade(checkIn('sector=unsure&category=red')).toString()).toBe('category=red');
});

test('an answer that the trade settled can be changed', () => {
  const [, query] = questionPath('category', checkIn('sector=I-178.1')).split('?');
  expect(questionsOn(step('business'), checkIn(query!))).toContain('category');
});
