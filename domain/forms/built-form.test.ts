import fc from 'fast-check';
import { expect, it } from 'vitest';
import { FORM_LIMITS, QUESTION_KINDS, readBuiltForm, readChoices } from './built-form';

const anyOr = <Value>(likely: fc.Arbitrary<Value>) => fc.oneof(likely, likely, fc.jsonValue());
const words = fc.string({ unit: 'grapheme', maxLength: 200 });
const question = fc.record(
  {
    _key: anyOr(fc.constantFrom('a', 'a_', 'a.b', 'a[0]', '"', '__proto__')),
    kind: anyOr(fc.constantFrom(...Object.keys(QUESTION_KINDS), 'constructor')),
    label: anyOr(words),
    choices: anyOr(fc.array(words, { maxLength: 4 })),
  },
  { requiredKeys: [] },
);

it('makes a form that can be shown and posted of any content', () => {
  const stored = fc.record({
    slug: anyOr(words),
    questions: anyOr(fc.array(anyOr(question), { maxLength: 40, size: 'max' })),
  });
  const property = fc.property(stored, (content) => {
    const { slug, questions } = readBuiltForm(content);
    const names = questions.map(({ name }) => name);
    const firstFile = questions.findIndex(({ kind }) => kind === 'file');

    expect(slug).toMatch(/^[a-z0-9-]+$/);
    expect(names.length).toBeLessThanOrEqual(FORM_LIMITS.questions);
    expect(names).toEqual([...new Set(names)].filter((name) => /^q_\w*$/.test(name)));
    for (const [place, { kind, label, choices }] of questions.entries()) {
      expect(Object.keys(QUESTION_KINDS)).toContain(kind);
      expect(label).not.toBe('');
      expect(choices.length > 0).toBe(kind === 'choice' || kind === 'ticks');
      expect(kind === 'file').toBe(firstFile >= 0 && place >= firstFile);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

it('keeps an input’s name when its question is reworded or moved', () => {
  const [one, two] = ['one', 'two'].map((_key) => ({ _key, label: _key }));
  const before = readBuiltForm({ questions: [one, two] }).questions;
  const after = readBuiltForm({ questions: [{ ...two, label: 'Second' }, one] }).questions;
  expect(after.map(({ name }) => name)).toEqual([before[1]!.name, before[0]!.name]);
});

it('offers each choice once, on one line', () => {
  expect(readChoices([' Red ', 'Red', '', null, 'Orange\nor green'])).toEqual([
    'Red',
    'Orange or green',
  ]);
});
