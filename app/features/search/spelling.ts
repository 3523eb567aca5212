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

const KEYS = 'qwertyuiop asdfghjkl zxcvbnm';
const VOWELS = /^[aeiouy]+$/;

/** How a word differs from a known one, the likeliest slip first. */
const SLIP = { sameSound: 0, usual: 1, unusual: 2, none: 3 };

/** The shorter a word, the likelier that a change of one letter makes another real word. */
function oneLetter(word: string, known: string): number {
  const { typed, meant, isInside } = difference(word, known);
  if (typed.length === 2 && meant === `${typed[1]}${typed[0]}`) return SLIP.usual;
  if (typed.length > 1 || meant.length > 1) return SLIP.none;
  const both = typed + meant;
  const areNeighbours = both.length === 2 && (KEYS.includes(both) || KEYS.includes(meant + typed));
  const isUsual =
    typed === ''
      ? word.length >= (VOWELS.test(meant) ? 5 : 6)
      : word.length >= 7 && (VOWELS.test(both) || areNeighbours);
  if (isInside && isUsual) return SLIP.usual;
  return word.length >= 8 ? SLIP.unusual : SLIP.none;
}

function slipOf(word: string, known: string): number {
  if (word[0] !== known[0]) return SLIP.none;
  const [heard, meant] = [soundOf(word), soundOf(known)];
  if (heard === meant) return SLIP.sameSound;
  const isNearInSound = heard.length >= 8 && oneLetter(heard, meant) < SLIP.none;
  return Math.min(oneLetter(word, known), isNearInSound ? SLIP.unusual : SLIP.none);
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
          slip: slipOf(word, other),
        }))
        .filter(({ other }) => !isAbbreviation(other))
        .filter(({ slip, edits }) => slip < SLIP.none || edits <= (word.length < 8 ? 1 : 2))
        .sort(
          (a, b) =>
            a.slip - b.slip ||
            a.edits - b.edits ||
            b.count - a.count ||
            (a.other < b.other ? -1 : 1),
        );
      return best && { word: best.other, isSlip: best.slip < SLIP.none };
    },
  };
}
