import { createHash, randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import fc from 'fast-check';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { isOwnLogo } from '../../../domain/firm/logo';
import { fitShareImage } from './draw';
import { drawIcons } from './icons';
import { canLetter, outline, widthOf } from './lettering';

const svg = (width: number, shapes: string) =>
  Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="100">${shapes}</svg>`,
  );
const glyphs = (text: string) =>
  [...outline(text, 1, 0, 0).matchAll(/ d="([^"]*)"/g)].map(([, d]) => d);

test('Devanagari is shaped: letters join, and the short i comes before its consonant', () => {
  expect(glyphs('क्ष')).toHaveLength(1);
  expect(glyphs('कि').at(-1)).toBe(glyphs('क')[0]);
});

test('a title may mix scripts and small figures, but not hold a script with no font', () => {
  expect(canLetter('EPR पंजीकरण: CO₂, NOₓ, 10⁵ \u03bcg/m³, ₹500 🌱')).toBe(true);
  expect(canLetter('சுற்றுச்சூழல்')).toBe(false);
  expect(glyphs('≤ 30')).toEqual(glyphs('<= 30'));
});

test('any run of Devanagari signs can be laid out', () => {
  const sign = fc.oneof(
    fc.integer({ min: 0x900, max: 0x97f }),
    fc.constantFrom(0x20, 0x94d, 0x200c, 0x200d),
  );
  fc.assert(
    fc.property(fc.array(sign, { maxLength: 20 }), (codes) => {
      expect(widthOf(String.fromCodePoint(...codes), 50)).not.toBeNaN();
    }),
    { seed: 13, numRuns: 300 },
  );
});

test('the most detailed picture, and an SVG, become small JPEGs', async () => {
  const raw = { width: 1200, height: 1200, channels: 3 } as const;
  const noise = await sharp(randomBytes(1200 * 1200 * 3), { raw })
    .png({ compressionLevel: 0 })
    .toBuffer();
  for (const picture of [noise, svg(200, '<circle r="50"/>')]) {
    const fitted = await fitShareImage(picture);
    const { format, width } = await sharp(fitted).metadata();
    expect([format, width >= 600, fitted.length < 300_000]).toEqual(['jpeg', true, true]);
  }
});

test('the icons of a wide logo show its emblem, and the touch icon is opaque', async () => {
  const emblem = '<rect width="100" height="100" fill="red"/>';
  const { svg: icon, png } = await drawIcons(
    svg(600, `${emblem}<rect x="130" y="30" width="470" height="40"/>`),
  );
  expect((await sharp(icon).stats()).channels.map(({ mean }) => Math.round(mean))).toEqual([
    255, 0, 0, 255,
  ]);
  expect(await sharp(png).metadata()).toMatchObject({ width: 180, height: 180, hasAlpha: false });
});

test('the seeded logo keeps the icons that were drawn for it', async () => {
  const hash = createHash('sha1').update(await readFile('seed/assets/logo.png'));
  expect(isOwnLogo(`image-${hash.digest('hex')}-512x512-png`)).toBe(false);
});
