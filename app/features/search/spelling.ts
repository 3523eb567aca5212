import SearchableMap from 'minisearch/SearchableMap';
import { stem } from './words';

export const MIN_PREFIX_LENGTH = 4;

const letters = (word: string): string => [...word].sort().join('');

/** Short words get no allowance: CTO must never be read as CTE, nor ETP as STP. */
function slipsAllowed(word: string): number {
  if (word.length < 4 || /\d/.test(word)) return 0;
  return word.length < 7 ? 1 : 2;
}

/** Returns a function that gives, for a mistyped word, the nearest of the site's own `words`. */
export function speller(words: string[]): (word: string) => string {
  const counts = new SearchableMap<number>();
  for (const word of words) counts.update(word, (count = 0) => count + 1);
  const stems = new Set(words.map(stem));

  return (word) => {
    const allowed = slipsAllowed(word);
    if (allowed === 0 || stems.has(stem(word)) || !counts.atPrefix(word).keys().next().done)
      return word;
    const [nearest] = [...counts.fuzzyGet(word, 2)]
      // Two letters swapped are two edits, but one slip of the fingers.
      .map(([known, [count, edits]]) => ({
        known,
        count,
        slips: letters(known) === letters(word) ? 1 : edits,
      }))
      .filter(({ slips }) => slips <= allowed)
      .sort((a, b) => a.slips - b.slips || b.count - a.count);
    return nearest?.known ?? word;
  };
}
