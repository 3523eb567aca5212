import fc from 'fast-check';
import { expect, test } from 'vitest';
import { merged } from './merge';

const rule = (fields: object) => ({ _id: 'rule', _type: 'obligation', ...fields });
const extension = { year: 2027, until: '2027-08-31' };
const june = { label: 'Return', day: 30, month: 6, period: 'financial-year' };
const take = (yours: object[], newer: object[] | undefined) =>
  merged(rule({ dueDates: yours }), { dueDates: newer }, ['dueDates']).dueDates as object[];

test('a group is taken field by field, made where it is missing and dropped once empty', () => {
  const yours = rule({ a: { x: 'Ours', y: 'Old' }, c: { _type: 'link', x: 'Old' } });
  const newer = { a: { x: 'Old', y: 'New' }, b: { _type: 'link', x: 'New', y: 'Old' } };
  expect(merged(yours, newer, ['a.y', 'b.x', 'c.x'])).toEqual(
    rule({ a: { x: 'Ours', y: 'New' }, b: { _type: 'link', x: 'New' } }),
  );
});

test('an extension follows its date to a new place or name, and never to another date or filing', () => {
  const [other, renamed] = [
    { ...june, label: 'Other' },
    { ...june, label: 'Annual return' },
  ];
  const extended = { ...june, extension };
  expect(take([extended], [other, june])).toEqual([other, extended]);
  expect(take([extended], [renamed])).toEqual([{ ...renamed, extension }]);
  expect(take([extended, other], [other])).toEqual([other, expect.objectContaining(extended)]);
  expect(take([extended], [{ ...june, month: 9 }])).toEqual([
    { ...june, month: 9 },
    expect.objectContaining(extended),
  ]);
  expect(take([extended], undefined)).toMatchObject([extended]);
});

test('no extension is ever lost', () => {
  const date = fc.record({ label: fc.constantFrom('a', 'b'), month: fc.constantFrom(4, 6) });
  fc.assert(
    fc.property(fc.array(date), fc.array(date), (dates, newer) => {
      const yours = dates.map((one, year) => ({ ...one, extension: { year } }));
      const result = take(yours, newer);
      for (const { month, extension } of yours) {
        expect(result).toContainEqual(expect.objectContaining({ month, extension }));
      }
    }),
    { seed: 1 },
  );
});
