import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MAX_RUPEES, readRupees, showRupees } from './rupees';

const SEEDED = { seed: 1, numRuns: 500 };
const amounts = fc.integer({ min: 0, max: MAX_RUPEES });

it.each([
  ['1,50,000', 150_000],
  ['150,000', 150_000],
  ['1.5 lakh', 150_000],
  ['1.15 Lacs', 115_000],
  ['2L', 200_000],
  ['1.2 cr', 12_000_000],
  ['1.2 Cr.', 12_000_000],
  ['Rs. 45,000/-', 45_000],
  ['Rs.45000', 45_000],
  ['₨ 45,000.00 only', 45_000],
  ['INR 50k', 50_000],
  ['2 lakh rupees', 200_000],
  ['1 crore 20 lakh 5 thousand', 12_005_000],
  ['१,५०,०००', 150_000],
  ['रु. २.५ लाख', 250_000],
  ['100 crore', MAX_RUPEES],
  ['0', 0],
  [' ', null],
])('reads %j', (typed, rupees) => expect(readRupees(typed)).toEqual({ rupees }));

it.each([
  ['1,5 lakh', /more than one way/],
  ['1,50,00', /more than one way/],
  ['1.50.000', /more than one way/],
  ['45.000', /whole rupees/],
  ['1.5', /whole rupees/],
  ['1.2345k', /whole rupees/],
  ['2 lakh 50', /one amount/],
  ['1 lakh 2 lakh', /one amount/],
  ['1-2 lakh', /one amount/],
  ['50 000', /one amount/],
  ['2 lakh + GST', /one amount/],
  ['2m', /one amount/],
  ['$500', /one amount/],
  ['-500', /one amount/],
  ['1e5', /one amount/],
  ['Rs.', /one amount/],
  ['100.01 cr', /100 crore/],
  ['9'.repeat(61), /60 characters/],
])('refuses %j', (typed, problem) => {
  expect(readRupees(typed)).toEqual({ problem: expect.stringMatching(problem) as string });
});

it('shows an amount as India groups it, and reads back what it shows', () => {
  const property = fc.property(amounts, (rupees) => {
    expect(showRupees(rupees)).toBe(`₹${rupees.toLocaleString('en-IN')}`);
    for (const typed of [showRupees(rupees), rupees.toLocaleString('hi-IN-u-nu-deva')]) {
      expect(readRupees(typed)).toEqual({ rupees });
    }
  });
  fc.assert(property, SEEDED);
});

it('reads thousands, lakhs and crores to the rupee', () => {
  const units = fc.constantFrom(['k', 3] as const, [' lakh', 5] as const, ['cr', 7] as const);
  const property = fc.property(amounts, units, (rupees, [unit, places]) => {
    expect(readRupees((rupees / 10 ** places).toFixed(places) + unit)).toEqual({ rupees });
  });
  fc.assert(property, SEEDED);
});

it('gives whole rupees within the limit, or a reason, whatever is typed', () => {
  const unit = fc.constantFrom(...'0159५.,- ₹', 'L', 'k', 'cr', 'Rs', '/-');
  const property = fc.property(fc.string({ unit }), (typed) => {
    const read = readRupees(typed);
    if ('problem' in read || read.rupees === null) return true;
    return Number.isInteger(read.rupees) && read.rupees >= 0 && read.rupees <= MAX_RUPEES;
  });
  fc.assert(property, SEEDED);
});
