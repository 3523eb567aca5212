const STOP_WORDS = new Set(
  `a about am an and any are as at be by can do does for from get have how i if in is it me much my
  need of on or our please should that the there this to want we what when where which who will with
  you your
  aur hai hain hamara hamari hum ka kaise ke ki ko kya liye mein mera meri se
  और का की के को कैसे क्या में मेरा मेरी मैं लिए से हम हमारा हमारी है हैं हूं`.split(/\s+/),
);

/** Each ending or spelling on the left is read as the one on the right, which is the site's. */
const SPELLINGS: [RegExp, string][] = [
  [/ies$/, 'y'],
  [/(?<=x|sh|ch|ss|[tgl]o|^gas|^bus)es$|(?<![siu])s$/, ''],
  [/(?<=..[iy])z(?=e|ation|ing)/, 's'],
  [/(?<=^(?:col|od|vap|harb|flav|parl|neighb))or|(?<=^lab)or$/, 'our'],
  [/(?<=fib|^cent|^lit|met)er(?=$|glass)/, 're'],
  [/^mold/, 'mould'],
  [/^sulf/, 'sulph'],
  [/(?<=^(?:lice|defe|offe))nse$/, 'nce'],
  [/^aluminum$/, 'aluminium'],
  [/^jewelry$/, 'jewellery'],
  [/^tire$/, 'tyre'],
  [/^program$/, 'programme'],
];

/** A text repeats its words, and each needs a dozen tests. */
const stems = new Map<string, string>();
const MAX_STEMS_KEPT = 20_000;

/** Plurals, and British and American spellings, come out the same. */
export function stem(word: string): string {
  if (word.length <= 3) return word;
  const kept = stems.get(word);
  if (kept) return kept;
  if (stems.size >= MAX_STEMS_KEPT) stems.clear();
  const made = SPELLINGS.reduce((text, [from, to]) => text.replace(from, to), word);
  stems.set(word, made);
  return made;
}

/** What printer, printing and printed share. Looser than a stem: plating is not a plate. */
export function rootOf(stem: string): string {
  return stem.replace(
    /(?<=.{3})(?:ing|ery|er|ed|ion|e)$|(?<=.{5})al$|(?<=.{2})(?:ियों|ियां|ों|ें|[ाेी])$/u,
    '',
  );
}

/** The words that matter in a text, in lower case. `C.T.O.` and `8(a)` are one word each. */
export function wordsOf(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    // Accents, and the dot under a Devanagari letter, which most people leave out.
    .replace(/[\u0300-\u036f]|\u093c|\p{Cf}/gu, '')
    .replaceAll('\u0901', '\u0902')
    .toLowerCase()
    .replace(/(?<=\b[a-z])\.(?=[a-z]\b)|(?<=\d),(?=\d)|['’]s\b/g, '')
    .replace(/(\d) ?\(([a-z])\)/g, '$1$2')
    .replace(/\b(form)(\d)/g, '$1 $2');
  return (plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).filter((word) => !STOP_WORDS.has(word));
}

export function stemsOf(text: string): string[] {
  return wordsOf(text).map(stem);
}

/** Short words in capitals, which are abbreviations however near to a word they are. */
export const capitalsIn = (text: string): string[] =>
  wordsOf(text.match(/\b[A-Z]{2,6}\b/g)?.join(' ') ?? '');

/** MPCB or DPCC, but not the central Board, nor SPCB, which is any of them. */
export const isStateBoard = (word: string): boolean => /^(?![cs]pcb)[a-z]{1,3}pc[bc]$/.test(word);

/** The text as it was typed, but for the words that have a replacement. */
export function respell(typed: string, replacements: Map<string, string>): string {
  return typed.replace(
    /[\p{L}\p{M}\p{N}]+/gu,
    (text) => replacements.get(wordsOf(text).join('')) ?? text,
  );
}
