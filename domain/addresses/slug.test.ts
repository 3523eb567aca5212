import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkSlug } from './paths';
import { slugOf } from './slug';

test.each([
  ['CO₂', 'co2'],
  ['PM₂.₅ & SO₂: what’s due at 1,000 µg/m³?', 'pm2-5-and-so2-whats-due-at-1000-ug-m3'],
  ['प्रदूषण नियंत्रण बोर्ड', 'pradushan-niyantran-bord'],
  ['ज़रूरी बातें २०२७। CTO क्या है?', 'zaruri-baten-2027-cto-kya-hai'],
  ['संपर्क न कृषि पढ़ें', 'sampark-na-krishi-padhen'],
  ['પર્યાવરણ મંજૂરી', 'paryavaran-manjuri'],
  ['ಪರಿಸರ', 'parisara'],
  ['Café™', 'cafe'],
])('%s gives %s', (title, slug) => {
  expect(slugOf(title)).toBe(slug);
});

test('whatever the title, the address is one that the field accepts', () => {
  const hindi = fc.integer({ min: 0x900, max: 0xd7f }).map((code) => String.fromCodePoint(code));
  const unit = fc.oneof(hindi, fc.string({ unit: 'grapheme', maxLength: 8 }), fc.constant(' '));
  fc.assert(
    fc.property(fc.array(unit, { maxLength: 80, size: 'max' }), (parts) => {
      expect(checkSlug(slugOf(parts.join('')))).toBe(true);
    }),
    { seed: 13 },
  );
});
