import SearchableMap from 'minisearch/SearchableMap';
import { soundOf } from './sounds';
import { rootOf, stem } from './words';

/** A known word that an unknown one may have been meant for. */
export interface Guess {
  word: string;
  /** They differ as a slip does. Otherwise what was typed may well be a word in its own right. */
  isSlip: boolean;
}

export interface Speller {
  /** Counts words in as they come onto the site, and out as they leave it. */
  count(words: string[], by: 1 | -1): void;
  startingWith(prefix: string): string[];
  /** The stems of the known words with the same root. */
  relativesOf(stem: string): string[];
  /** Nothing for a word that is known, is an abbreviation, or is near no other. */
  guess(word: string): Guess | undefined;
}

/** One letter tells CTO from CTE, and MPCB from CPCB. */
const isAbbreviation = (word: string): boolean =>
  word.length < 4 || /\d|^[^aeiouy]+$|pc[bc]$/.test(word.replace(/\P{ASCII}/gu, 'a'));

/** What is left of two words without the beginning and the end that they share. */
function difference(a: string, b: string): { typed: string; meant: string; isInside: boolean } {
  const shortest = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < shortest && a[start] === b[start]) start++;
  while (start + end < shortest && a.at(-1 - end) === b.at(-1 - end)) end++;
  const middle = (word: string): string => word.slice(start, word.length - end);
  return { typed: middle(a), meant: middle(b), isInside: start > 0 && end > 0 };
}

const NO_SLIP = 3;
const KEYS = 'qwertyuiop asdfghjkl zxcvbnm';

/** The shorter a word, the likelier that a change of one letter makes another real word. */
function isOneSlip(word: string, known: string, length: number): boolean {
  const { typed, meant, isInside } = difference(word, known);
  if (typed.length === 2 && meant === `${typed[1]}${typed[0]}`) return word[0] === known[0];
  if (typed.length > 1 || meant.length > 1) return false;
  if (length >= 8) return word[0] === known[0];
  if (!isInside) return false;
  if (typed === '') return length >= (/[aeiou]/.test(meant) ? 5 : 6);
  if (meant === '') return /[aeiou]/.test(typed) && length >= 7;
  const isNear =
    /^[aeiouy]+$/.test(typed + meant) ||
    KEYS.includes(typed + meant) ||
    KEYS.includes(meant + typed);
  return isNear && length >= 7;
}

/** From 0, for the likeliest slip, to `NO_SLIP`. */
function distance(word: string, known: string): number {
  const [heard, meant] = [soundOf(word), soundOf(known)];
  if (heard === meant && word[0] === known[0]) return 0;
  if (isOneSlip(word, known, word.length)) return 1;
  return heard.length >= 8 && isOneSlip(heard, meant, heard.length) ? 2 : NO_SLIP;
}

export function speller(): Speller {
  const counts = new Map<string, number>();
  const known = new SearchableMap<true>();
  const byRoot = new Map<string, string[]>();
  const relativesOf = (own: string): string[] => [...new Set(byRoot.get(rootOf(own))?.map(stem))];

  function add(word: string): void {
    const root = rootOf(stem(word));
    known.set(word, true);
    byRoot.set(root, [...(byRoot.get(root) ?? []), word]);
  }

  function remove(word: string): void {
    const root = rootOf(stem(word));
    const others = byRoot.get(root)?.filter((other) => other !== word) ?? [];
    known.delete(word);
    counts.delete(word);
    if (others.length > 0) byRoot.set(root, others);
    else byRoot.delete(root);
  }

  return {
    count(words, by) {
      for (const word of words) {
        const before = counts.get(word) ?? 0;
        counts.set(word, before + by);
        if (before === 0) add(word);
        else if (before + by === 0) remove(word);
      }
    },

    startingWith: (prefix) => [...known.atPrefix(prefix).keys()],

    relativesOf,

    guess(word) {
      if (isAbbreviation(word) || relativesOf(stem(word)).length > 0) return undefined;
      const [best] = [...known.fuzzyGet(word, word.length < 9 ? 2 : 3)]
        .map(([other, [, edits]]) => ({
          other,
          edits,
          count: counts.get(other) ?? 0,
          far: distance(word, other),
        }))
        .filter(({ other }) => !isAbbreviation(other))
        .filter(({ far, edits }) => far < NO_SLIP || edits <= (word.length < 8 ? 1 : 2))
        .sort(
          (a, b) =>
            a.far - b.far || a.edits - b.edits || b.count - a.count || (a.other < b.other ? -1 : 1),
        );
      return best && { word: best.other, isSlip: best.far < NO_SLIP };
    },
  };
}
