import fc from 'fast-check';
import { expect, it } from 'vitest';
import { FIGURE_QUESTIONS, type FigureName } from '../questions';
import { quoteOf } from './quotes';
import { showNumber } from './show-figure';

it.each<[string, FigureName, number, string | undefined]>([
  ['With 20,000 sq m or more.', 'builtUp', 20_000, '20,000 sq m'],
  ['Above 1.5 lakh square metres, it does.', 'builtUp', 150_000, '1.5 lakh square metres'],
  ['The limit is 20000.', 'builtUp', 20_000, '20000'],
  ['Those under 10 KLD.', 'groundwater', 10, '10 KLD'],
  ['Small units (10KLD) need none.', 'groundwater', 10, '10KLD'],
  ['It uses 40,000 litres of water a day.', 'water', 40, '40,000 litres'],
  ['A 50-hectare township.', 'land', 50, '50-hectare'],
  ['With 1,20,000 sq m or more.', 'builtUp', 20_000, undefined],
  ['With 20,000 sq ft or more.', 'builtUp', 20_000, undefined],
  ['Keep Form 10, pay 10% and draw 100 KLD or 10.5 KLD.', 'groundwater', 10, undefined],
  ['It lasts 10 years, from 10 June.', 'groundwater', 10, undefined],
])('%s, for %s of %d', (text, name, limit, quote) => {
  expect(quoteOf(text, FIGURE_QUESTIONS[name], limit)).toBe(quote);
});

it('finds a limit as the site writes it, whatever stands around it', () => {
  const question = fc.constantFrom(...Object.values(FIGURE_QUESTIONS));
  const limit = fc.integer({ min: 1, max: 9_999_999 });
  fc.assert(
    fc.property(fc.string(), fc.string(), question, limit, (before, after, asked, figure) => {
      const text = `${before} over ${showNumber(figure)} ${asked.unitLabel} or so ${after}`;
      expect(quoteOf(text, asked, figure)).toBeDefined();
    }),
    { seed: 14, numRuns: 200 },
  );
});
