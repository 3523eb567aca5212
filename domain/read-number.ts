import Big from 'big.js';

/** An answer that cannot be read with certainty. The message tells the visitor what to do. */
export class UnclearAnswer extends Error {}

/** Where each Indian script, from Devanagari to Malayalam, keeps its digits. */
const INDIC_DIGIT = /[०-९০-৯੦-੯૦-૯୦-୯௦-௯౦-౯೦-೯൦-൯]/g;
const INDIC_ZERO = 0x66;
const SCRIPT_BLOCK = 0x80;

/** Typed or pasted text in plain lower-case characters. `m²` becomes `m2`. */
export function plainly(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(INDIC_DIGIT, (digit) => String((digit.charCodeAt(0) % SCRIPT_BLOCK) - INDIC_ZERO))
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
}

/** Ungrouped, or grouped as 150,000 or as 1,50,000. No grouped number starts with a zero. */
const WHOLE = /^(?:\d*|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{0,2}(?:,\d{2})+,\d{3})$/;

/** Digits with their separators. A comma only ever groups: it is never a decimal point. */
export function readNumber(digits: string): Big {
  const [whole = '', fraction = '0', ...more] = digits.replace(/, ?| /g, ',').split('.');
  if (!WHOLE.test(whole) || !/^\d+$/.test(fraction) || more.length > 0) {
    throw new UnclearAnswer(
      `'${digits}' could be read in more than one way. Use a full stop for decimals, as in 1.5, and commas only as in 1,50,000.`,
    );
  }
  return new Big(`0${whole.replaceAll(',', '')}.${fraction}`);
}

const MULTIPLIERS: [spellings: RegExp, times: number][] = [
  [/^(?:(?:crores?|cr)\b|करोड\u093c?)/, 1e7],
  [/^(?:million|mn)\b/, 1e6],
  [/^(?:(?:lakhs?|lacs?|laks?|l)\b|लाख)/, 1e5],
  [/^(?:(?:thousands?|ha[jz]aa?r|k)\b|हज\u093c?ार)/, 1e3],
  [/^hundreds?\b/, 1e2],
];

/** Splits the words after a number, as in `lakh sq ft`, into a multiplier and the rest. */
export function readMultiplier(words: string): { times: number; rest: string } {
  for (const [spellings, times] of MULTIPLIERS) {
    if (spellings.test(words))
      return { times, rest: words.replace(spellings, '').replace(/^[. ]+/, '') };
  }
  return { times: 1, rest: words };
}
