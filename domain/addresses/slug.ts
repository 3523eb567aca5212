import Sanscript from '@indic-transliteration/sanscript';
import { MAX_SLUG_LENGTH } from './paths';

/** In these, a word's last consonant is written with an "a" that nobody says. */
const NORTHERN = ['Devanagari', 'Bengali', 'Gujarati', 'Gurmukhi'];
const OTHERS = ['Kannada', 'Malayalam', 'Oriya', 'Tamil', 'Telugu'];

/** From a scholar's spelling (ISO 15919) to the one that people type. */
const EVERYDAY: [RegExp, string][] = [
  [/ch?/g, 'ch'],
  [/[śṣ]/g, 'sh'],
  [/r̥/g, 'ri'],
  [/jñ/g, 'gy'],
  [/ṁ(?=[pbm])/g, 'm'],
  [/ṁ|m̐/g, 'n'],
];

function inLatinLetters(word: string, script: string): string {
  // A dot under a letter changes its sound only for z and f; the library knows those as one character.
  const plain = word
    .normalize('NFD')
    .replaceAll('\u091c\u093c', '\u095b')
    .replaceAll('\u092b\u093c', '\u095e')
    .replace(/\u093c|\u09bc|\u0a3c|\u0abc|\u0b3c/g, '')
    .replace(/[^\u095b\u095e]+/g, (rest) => rest.normalize());
  const exact = Sanscript.t(plain, script.toLowerCase(), 'iso');
  const spoken = NORTHERN.includes(script)
    ? exact.replace(/(?<=(?:[aāiīuūēōô]|r̥).+)a$/, '')
    : exact;
  return EVERYDAY.reduce((text, [from, to]) => text.replace(from, to), spoken);
}

/** What Generate makes of a title: "CO₂" gives co2, and "प्रदूषण नियंत्रण" gives pradushan-niyantran. */
export function slugOf(title: string): string {
  const latin = [...NORTHERN, ...OTHERS].reduce(
    (text, script) =>
      text.replace(new RegExp(`\\p{Script=${script}}+`, 'gu'), (word) =>
        inLatinLetters(word, script),
      ),
    title.replace(/\p{Cf}/gu, ''),
  );
  const words = latin
    .replace(/[™®©]/g, '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}|['’]|(?<=\d),(?=\d)/gu, '')
    .replaceAll('&', ' and ')
    .replaceAll('μ', 'u')
    .match(/[a-z0-9]+/g);
  const slug = words?.join('-') ?? '';
  if (slug.length <= MAX_SLUG_LENGTH) return slug;
  const lastDash = slug.lastIndexOf('-', MAX_SLUG_LENGTH);
  return slug.slice(0, lastDash > 0 ? lastDash : MAX_SLUG_LENGTH);
}
