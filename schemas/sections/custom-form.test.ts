import { expect, it } from 'vitest';
import { checkChoices, checkQuestions } from './custom-form';

const numbered = (length: number) => Array.from({ length }, (_, place) => `Number ${place}`);

it.each([
  [undefined, 'at least two'],
  [['Red'], 'at least two'],
  [['Red', ' '], 'is empty'],
  [['Red', ' Red'], 'the same'],
  [['Red', 'x'.repeat(101)], '100 characters'],
  [numbered(41), 'at most 40'],
])('tells staff what is wrong with the choices %j', (choices, fault) => {
  expect(checkChoices(choices, 'choice')).toContain(fault);
  // They are hidden then, so an error there could never be put right.
  expect(checkChoices(choices, 'line')).toBe(true);
});

it('takes a form up to its limits, and says which one is passed', () => {
  const asking = (length: number, kind: 'line' | 'file') =>
    checkQuestions(numbered(length).map((label) => ({ label, kind })));
  expect([asking(20, 'line'), asking(3, 'file'), checkChoices(numbered(40), 'ticks')]).toEqual([
    true,
    true,
    true,
  ]);
  expect(asking(21, 'line')).toEqual({ message: expect.stringContaining('at most 20') });
  expect(asking(4, 'file')).toEqual({ message: expect.stringContaining('3 files in all') });
});

it('marks the second of two questions with the same words', () => {
  const twins = [
    { _key: 'a', label: 'Unit' },
    { _key: 'b', label: 'unit ' },
  ];
  expect(checkQuestions(twins)).toMatchObject({ path: [{ _key: 'b' }, 'label'] });
});
