import { expect, it } from 'vitest';
import { launchChecklist, type ContentDocument } from '.';
import { schemaTypes } from '..';
import { standingOf } from '../../domain/compliance/rules/sign-off';
import { SUBSTANCE } from '../../domain/compliance/rules/substance';
import { Outdated, storedOf } from './changes';
import { keptTicks, signingOff, unsigned } from './sign-offs';

const signature = { by: 'The chemist', on: '2026-01-05' };
const trade = (_id: string, category = 'red'): ContentDocument => ({
  _id,
  _type: 'trade',
  title: `Trade ${_id}`,
  variants: [{ code: 'I-1', category }],
});
const signed = (...documents: ContentDocument[]) =>
  signingOff(storedOf(documents), documents, signature).map(({ after }) => after!);
const checkOf = (name: string, documents: ContentDocument[]) =>
  launchChecklist(documents, { mailSetUp: true }).find((check) => check.name === name);

it('gives a list one line, which names what has lapsed', () => {
  const [a, b] = signed(trade('a'), trade('b'));
  expect(checkOf('trade', [a!, b!])).toMatchObject({ done: true });
  expect(checkOf('trade', [a!, { ...b!, ...trade('b', 'green') }, trade('c')])).toMatchObject({
    done: false,
    advice: '2 of 3 are not signed off. Lapsed after a change: Trade b.',
    findings: [],
  });
  expect(checkOf('board', [a!])).toBeUndefined();
});

it('lists a lapsed rule first, and as lapsed', () => {
  const rule = { _id: 'a', _type: 'obligation', law: 'Rule 4' };
  const rules = [{ ...rule, _id: 'new' }, ...signed(rule).map((it) => ({ ...it, law: 'Rule 5' }))];
  expect(checkOf('sign-off', rules)?.findings).toMatchObject([
    { documentId: 'a', detail: expect.stringContaining('lapsed') },
    { documentId: 'new', detail: 'Not signed off' },
  ]);
});

it('ticks all at first, and later only those left ticked that have not changed', () => {
  const first = unsigned([trade('a'), trade('b'), trade('c')], 'trade');
  const later = unsigned([trade('a'), trade('b', 'green'), trade('c'), trade('d')], 'trade');
  expect(keptTicks(first, [], [])).toEqual(['a', 'b', 'c']);
  expect(keptTicks(later, first, ['a', 'b'])).toEqual(['a']);
});

it('signs a draft too, but only for what was read', () => {
  const read = [trade('a'), trade('b')];
  const stored = storedOf([...read, trade('drafts.a'), trade('drafts.b', 'green')]);
  const changes = signingOff(stored, read, signature);
  expect(changes.map(({ id, after }) => `${id} ${standingOf(after!, signature.on)}`)).toEqual([
    'a signed',
    'drafts.a signed',
    'b signed',
    'drafts.b lapsed',
  ]);
  expect(() => signingOff(stored, [trade('a', 'white')], signature)).toThrow(Outdated);
});

it('clears the doubts that were read, when asked to, and signs what is left', () => {
  const doubted = { ...trade('a'), unconfirmed: 'Not compared.' };
  const stored = storedOf([doubted, { ...doubted, _id: 'drafts.a', unconfirmed: 'Another.' }]);
  const left = (isSettled: boolean) =>
    signingOff(stored, [doubted], { ...signature, isSettled }).map(
      ({ after }) => `${after!.unconfirmed} ${standingOf(after!, signature.on)}`,
    );
  expect(left(false)).toEqual(['Not compared. signed', 'Another. lapsed']);
  expect(left(true)).toEqual(['undefined signed', 'Another. lapsed']);
});

// A new field fails this until somebody has decided whether a practitioner vouches for it.
it.each(Object.entries(SUBSTANCE))(
  'every field of %s is substance, or known not to be',
  (name, own) => {
    const incidental = ['title', 'slug', 'topic', 'names', 'related', 'services', 'orderRank'];
    const type = schemaTypes.find((each) => each.name === name) as { fields: { name: string }[] };
    const fields = type.fields.map((field) => field.name);
    expect(fields).toEqual(expect.arrayContaining(own));
    expect(fields.filter((field) => ![...own, ...incidental].includes(field))).toEqual([
      'researchedOn',
      'signOff',
    ]);
  },
);
