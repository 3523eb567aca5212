import { stemsOf } from './words';

/** A run of words that belongs to one or more groups of synonyms, or a word that belongs to none. */
export interface Phrase {
  stems: string[];
  /** One made-up term a group. Indexing it lets CTO find the phrase, and not its words far apart. */
  meanings: string[];
}

export interface Thesaurus {
  /** Every meaning that occurs in a text, overlaps included. */
  meaningsIn: (stems: string[]) => string[];
  /** Splits a search into phrases, taking the longest at each place. */
  phrasesOf: (stems: string[]) => Phrase[];
}

export function thesaurus(groups: string[][]): Thesaurus {
  const known = new Map<string, string[]>();
  let longest = 1;
  groups.forEach((terms, group) => {
    for (const stems of terms.map(stemsOf)) {
      known.set(stems.join(' '), [...(known.get(stems.join(' ')) ?? []), `#${group}`]);
      longest = Math.max(longest, stems.length);
    }
  });

  function startingAt(all: string[], start: number): Phrase[] {
    return Array.from({ length: Math.min(longest, all.length - start) }, (_, more) => {
      const stems = all.slice(start, start + more + 1);
      return { stems, meanings: known.get(stems.join(' ')) ?? [] };
    }).filter(({ stems, meanings }) => meanings.length > 0 || stems.length === 1);
  }

  function phrasesOf(stems: string[]): Phrase[] {
    const phrase = startingAt(stems, 0).at(-1);
    return phrase ? [phrase, ...phrasesOf(stems.slice(phrase.stems.length))] : [];
  }

  return {
    meaningsIn: (stems) =>
      stems.flatMap((_, start) => startingAt(stems, start).flatMap(({ meanings }) => meanings)),
    phrasesOf,
  };
}
