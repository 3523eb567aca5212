import fc from 'fast-check';
import { expect, test } from 'vitest';
import { markdown } from '../../../seed/kit/markdown';
import { applies, due, figure, is } from '../../../seed/obligations/kit';
import { loadStudioValidator } from '../check/studio-validator';
import { substanceOf } from '../fingerprints';
import { differencesIn } from './differences';

const { schema } = await loadStudioValidator();
const between = (type: string, field: string, yours: unknown, newer: unknown) =>
  differencesIn(field, [{ [field]: yours }, { [field]: newer }], schema.get(type), new Map());

test('a long text shows only the sentences that differ, under the label in the Studio', () => {
  expect(between('obligation', 'unconfirmed', 'One. Two. Three.', 'One. Deux. Three.')).toEqual([
    { place: ['Not yet confirmed'], yours: '… Two. …', newer: '… Deux. …' },
  ]);
});

test('a changed limit is found inside its case', () => {
  const cases = (limit: number) => [
    applies([is('listed', 'yes')]),
    applies([figure('groundwater', 'at-least', limit)]),
  ];
  expect(between('obligation', 'cases', cases(10), cases(5))).toEqual([
    { place: expect.arrayContaining(['no. 2']), yours: '10', newer: '5' },
  ]);
});

test('a condition that takes the place of another is shown beside it', () => {
  const yours = [applies([is('listed', 'yes')])];
  const newer = [applies([figure('groundwater', 'at-least', 10)])];
  expect(between('obligation', 'cases', yours, newer)).toMatchObject([
    { yours: expect.stringContaining('Yes'), newer: expect.stringContaining('10') },
  ]);
});

test('an entry put in front is one difference, with its choices by name', () => {
  const [april, june] = [due('Declare', 30, 4, 'quarter'), due('File', 30, 6, 'quarter')];
  const [difference, ...others] = between('obligation', 'dueDates', [june], [april, june]);
  expect(difference).toMatchObject({ yours: undefined, newer: expect.stringContaining('April') });
  expect(others).toEqual([]);
});

test("a link's new address shows, and the paragraphs that it has pushed down do not", () => {
  const rest = '\n\nAsk [us](/contact).';
  const yours = markdown(`See [the portal](https://old.example).${rest}`);
  const newer = markdown(`See [the portal](https://new.example) **now**.${rest}`);
  expect(between('article', 'body', yours, newer)).toMatchObject([
    {
      yours: 'See the portal (https://old.example).',
      newer: 'See the portal (https://new.example) now.',
    },
  ]);
});

test('any two values that differ give a difference, and no others do', () => {
  fc.assert(
    fc.property(fc.jsonValue(), fc.jsonValue(), (yours, newer) => {
      const differ = substanceOf(yours, new Map()) !== substanceOf(newer, new Map());
      expect(between('page', 'sections', yours, newer).length > 0).toBe(differ);
      expect(between('page', 'sections', yours, structuredClone(yours))).toEqual([]);
    }),
    { seed: 1 },
  );
});
