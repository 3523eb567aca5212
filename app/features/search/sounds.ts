const pairs = (text: string): Map<string, string> =>
  new Map(text.split(/\s+/).map((pair) => [pair.charAt(0), pair.slice(1)]));

const CONSONANTS = pairs(`कk खkh गg घgh ङn चch छch जj झjh ञn टt ठth डd ढdh णn तt थth दd धdh नn पp फf
  बb भbh मm यy रr लl ळl वv शsh षsh सs हh`);
const VOWELS = pairs('अa आa इi ईi उu ऊu ऋri एe ऐai ओo औau ऑo ंn ःh');
/** Each takes the place of the 'a' that a consonant has by itself. */
const VOWEL_SIGNS = pairs('ाa िi ीi ुu ूu ृri ेe ैai ोo ौau ॉo ॅe ्');

export const isDevanagari = (word: string): boolean => /\p{Script=Devanagari}/u.test(word);

/** A Devanagari word roughly as people write it in Latin letters. Any other is left as it is. */
function inLatin(word: string): string {
  return word.replace(/\p{Script=Devanagari}/gu, (letter, at: number) => {
    const consonant = CONSONANTS.get(letter);
    if (!consonant) return VOWELS.get(letter) ?? VOWEL_SIGNS.get(letter) ?? '';
    const next = word[at + 1];
    return next === undefined || VOWEL_SIGNS.has(next) ? consonant : `${consonant}a`;
  });
}

/** One spelling for those that sound alike: concent and consent, chaki and chakki. */
export function soundOf(word: string): string {
  return inLatin(word)
    .replaceAll('ph', 'f')
    .replace(/[st]ion/g, 'shan')
    .replace(/c(?=[eiy])/g, 's')
    .replace(/c(?!h)|q/g, 'k')
    .replaceAll('x', 'ks')
    .replace(/(?<=[bdgjkt])h/g, '')
    .replace(/ee|(?<=.)y/g, 'i')
    .replaceAll('oo', 'u')
    .replaceAll('w', 'v')
    .replaceAll('z', 's')
    .replace(/(.)\1+/g, '$1');
}

/** Its consonants. Hindi and English agree on those of a word far more than on its vowels. */
export function outlineOf(word: string): string {
  return soundOf(word)
    .replace(/^[aeiou]+/, 'A')
    .replace(/[aeiou]/g, '')
    .replace(/m(?=[pb])/g, 'n');
}
