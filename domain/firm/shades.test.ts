import { differenceHueSaturation, formatHex, hsl, interpolate, wcagContrast } from 'culori';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { STARTING_PALETTE, type Palette } from './palette';
import { paletteOf } from './shades';

const over = (ground: string, colour: string, strength: number) =>
  formatHex(interpolate([ground, colour])(strength));

/** Each colour that the styles put on another, with the contrast that WCAG AA asks of it. */
function pairs(shades: Palette): [needed: number, colours: string[], grounds: string[]][] {
  const { forest, night, leaf, lime, limeLight, paper, wash, tint, text, textMuted } = shades;
  const light = ['#fff', paper, wash, tint];
  const dark = [forest, night, over(forest, '#fff', 0.07), over(forest, lime, 0.12)];
  return [
    [4.5, [text, textMuted, leaf, forest, '#a4261b'], [...light, shades.disabled]],
    [4.5, ['#fff'], [shades.solid, shades.solidHover, over(forest, '#fff', 0.18)]],
    [4.5, ['#fff', shades.textOnDark, lime], dark],
    [4.5, [forest], [lime, limeLight]],
    [3, [shades.outline, shades.solid], ['#fff', paper]],
    [3, [over(forest, '#fff', 0.55), '#ff9d90'], [forest]],
    // The hero's heading, over its scrim and a white picture.
    [3, ['#fff'], [over('#fff', night, 0.5)]],
  ];
}

const hex = fc
  .array(fc.oneof(fc.nat(255), fc.constantFrom(0, 128, 255)), { minLength: 3, maxLength: 3 })
  .map((levels) => `#${Buffer.from(levels).toString('hex')}`);
const choice = fc.record({ brandColour: hex, accentColour: hex }, { requiredKeys: [] });

test('any choice of colours passes WCAG AA', () => {
  fc.assert(
    fc.property(choice, (chosen) => {
      const failing = pairs(paletteOf(chosen)).flatMap(([needed, colours, grounds]) =>
        colours.flatMap((colour) =>
          grounds
            .filter((ground) => wcagContrast(colour, ground) < needed)
            .map((on) => [colour, on]),
        ),
      );
      expect(failing).toEqual([]);
    }),
    { seed: 13, numRuns: 1000 },
  );
});

test('every shade is a plain hex code, whatever was stored', () => {
  const stored = fc.oneof(hex, fc.anything(), fc.constant('red;}body{display:none'));
  fc.assert(
    fc.property(stored, stored, (brandColour, accentColour) => {
      for (const shade of Object.values(paletteOf({ brandColour, accentColour })))
        expect(shade).toMatch(/^#[\da-f]{6}$/);
    }),
    { seed: 13 },
  );
});

test('with no colour that can be read, nothing changes', () => {
  expect(paletteOf({})).toEqual(STARTING_PALETTE);
  expect(paletteOf({ brandColour: 'blue', accentColour: '' })).toEqual(STARTING_PALETTE);
});

test('colours that can be read are used exactly', () => {
  expect(paletteOf({ brandColour: '1A4D8F', accentColour: '#FFB703' })).toMatchObject({
    solid: '#1a4d8f',
    leaf: '#1a4d8f',
    lime: '#ffb703',
  });
});

test.each(['#ff0000', '#ffdd00', '#00b7ff', '#7b2cbf'])(
  'the shades of %s keep its hue',
  (brand) => {
    const { forest, leaf, solid } = paletteOf({ brandColour: brand });
    for (const shade of [forest, leaf, solid])
      expect(Math.abs(differenceHueSaturation(hsl(brand)!, hsl(shade)!))).toBeLessThan(0.15);
  },
);
