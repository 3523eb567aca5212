import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { QUESTIONS } from '../questions';
import { readFigure } from './read-figure';
import { UnclearAnswer } from '../../read-number';
import { showFigure } from './show-figure';

const { builtUp, land, groundwater, solidWaste } = QUESTIONS;
const seeded = { seed: 6, numRuns: 300 };

describe('a figure as people type it', () => {
  test.each([
    '1,50,000',
    '150,000',
    '150000',
    '1,50,000.00',
    '1, 50, 000',
    '150 000',
    '1\u00a050\u00a0000',
    ' 150000\u200e ',
    '1.5 lakh',
    '1.5 Lakhs',
    '1.5lac',
    '1.5L',
    '150k',
    '0.015 crore',
    '1 lakh 50 thousand',
    '1 lakh and 50,000',
    '१,५०,०००',
    '௧௫௦௦௦௦',
    '１５００００',
    'approx. 150000',
    '~1.5 lakh',
    '150000 (approx)',
    '1,50,000/-',
    '150000.',
    '1.500 lakh',
    '1.5 लाख',
    '0.015 करोड़',
    '150 हज़ार',
    '1 lakh 50 hazar',
    '1,50,000 sq m only',
    '1,50,000 (sq. m.)',
  ])('%s is a lakh and a half', (typed) => {
    expect(readFigure(typed, builtUp, 'sqm')?.value.toNumber()).toBe(150_000);
  });

  test.each([
    [
      ['sqm', 'sq.m', 'Sq. M.', 'sq mtr', 'sq. mtrs', 'sqmt', 'm2', 'm²', 'm^2', 'square meters'],
      '100',
    ],
    [['sqft', 'sq.ft', 'sq. ft.', 'SFT', 'ft²', 'square feet', 'sq-ft'], '9.290304'],
    [['sqms', '(m2)', 'वर्ग मीटर'], '100'],
    [['feet', 'ft', 'foot', 'फीट'], '9.290304'],
    [['metres', 'mtr'], '100'],
    [['yards'], '83.612736'],
    [['वर्ग फुट', 'वर्ग फ़ीट'], '9.290304'],
    [['sq yd', 'gaj', 'gaz', 'square yards', 'गज', 'वर्ग गज़'], '83.612736'],
    [['acre', 'acres', 'ac', 'एकड़'], '404685.64224'],
    [['ha', 'hect', 'Hectares', 'हेक्टेयर'], '1000000'],
    [['guntha', 'gunta'], '10117.141056'],
    [['cent', 'cents'], '4046.8564224'],
  ])('100 of %j is %s sq m', (spellings, squareMetres) => {
    for (const typed of spellings.flatMap((unit) => [
      `100 ${unit}`,
      `100${unit}`,
      `0.1k ${unit}`,
    ])) {
      expect(readFigure(typed, builtUp)?.value.toString(), typed).toBe(squareMetres);
    }
  });

  test.each([
    ['10', 10],
    ['10 KLD', 10],
    ['10 kl', 10],
    ['10 m3/day', 10],
    ['10 m³ per day', 10],
    ['10 cum/day', 10],
    ['10,000 litres a day', 10],
    ['2 lakh litres', 200],
    ['0.5 MLD', 500],
    ['.5', 0.5],
    ['10.000', 10],
    ['10,000 लीटर', 10],
    ['Nil', 0],
  ])('%s of water is %d KLD', (typed, kld) => {
    expect(readFigure(typed, groundwater)?.value.toNumber()).toBe(kld);
  });

  test('tonnes become kilograms, and guntha are added to acres', () => {
    expect(readFigure('1.2 tonnes', solidWaste)?.value.toNumber()).toBe(1200);
    expect(readFigure('5 acres 20 guntha', land, 'acre')?.amount.toNumber()).toBe(5.5);
  });

  test('an area in a unit that the visitor is unsure of is unknown', () => {
    expect(readFigure('25000', builtUp, 'unsure')).toBeNull();
  });
});

describe('what is ambiguous is asked about', () => {
  test.each([
    ['1,5', /more than one way/],
    ['1,5 lakh', /more than one way/],
    ['15,00', /more than one way/],
    ['0,500', /more than one way/],
    ['1.50.000', /more than one way/],
    ['20.000', /Write 20 or 20,000/],
    ['20.000 sq m', /Write 20 or 20,000/],
    ['20.000,50', /more than one way/],
    ['20000 25000', /more than one way/],
    ['20000-25000', /one figure/],
    ['1 to 2 lakh', /one figure/],
    ['1 lakh 2 lakh', /one figure/],
    ['100 x 200', /one figure/],
    ['-5', /zero or more/],
    ['1e5', /one figure/],
    ['big', /one figure/],
    ['20000+', /one figure/],
    ['4 bigha', /differs from place to place/],
    ['20000 m', /'m' is not a unit.*units in the list/],
    ['5 KLD', /not a unit/],
    ['20000 sq ft', /typed sq ft but chose sq m/],
    ['999 crore', /more than 1,00,00,00,000/],
    ['1'.repeat(61), /60 characters/],
  ])('%s', (typed, message) => {
    expect(() => readFigure(typed, builtUp, 'sqm')).toThrow(message);
  });

  test('an area with no unit, and L of water', () => {
    expect(() => readFigure('20000', builtUp)).toThrow(/Choose the unit/);
    expect(() => readFigure('5000 L', groundwater)).toThrow(/litres or lakh/);
    expect(() => readFigure('5000 l per day', groundwater)).toThrow(/litres or lakh/);
  });
});

describe('the figure shown back', () => {
  test.each([
    ['1.5 lakh sqft', builtUp, '1,50,000 sq ft (13,935.46 sq m)'],
    ['215278 sqft', builtUp, '2,15,278 sq ft (19,999.98 sq m)'],
    ['215278.2 sqft', builtUp, '2,15,278.2 sq ft (19,999.999 sq m)'],
    ['20k sqm', builtUp, '20,000 sq m'],
    ['123.55 acres', land, '123.55 acres (49.999 ha)'],
  ])('%s', (typed, question, shown) => {
    expect(showFigure(readFigure(typed, question)!, question)).toBe(shown);
  });
});

describe('properties', () => {
  test('every way of writing a number reads the same', () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 1e9 }), (number) => {
        const lakhs = `${(number / 1e5).toFixed(5)} lakh`;
        for (const typed of [
          String(number),
          number.toLocaleString('en-IN'),
          number.toLocaleString('en-US'),
          lakhs,
        ]) {
          expect(readFigure(typed, builtUp, 'sqm')?.value.toNumber()).toBe(number);
        }
      }),
      seeded,
    );
  });

  test('any text is either refused with a message, or read as what is then shown back', () => {
    const piece = fc.constantFrom(
      '0',
      '1',
      '25',
      '000',
      ',',
      '.',
      ' ',
      '-',
      'lakh',
      'k',
      'sq ft',
      'm2',
      'acre',
      'cent',
      '५',
      'x',
    );
    const text = fc.oneof(
      fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join('')),
      fc.string({ unit: 'binary' }),
    );
    fc.assert(
      fc.property(text, (typed) => {
        let figure;
        try {
          figure = readFigure(typed, builtUp, 'sqft')!;
        } catch (error) {
          return void expect(error).toBeInstanceOf(UnclearAnswer);
        }
        const [own] = showFigure(figure, builtUp).split(' (');
        expect(readFigure(own!, builtUp)).toEqual(figure);
      }),
      { ...seeded, numRuns: 3000 },
    );
  });
});
