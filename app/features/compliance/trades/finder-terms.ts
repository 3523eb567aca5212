import { isDevanagari, outlineOf, soundOf } from '~/features/search/sounds';
import { rootOf, stem, wordsOf } from '~/features/search/words';
import type { TradeIndex } from './finder-index';
import { FILLER, GENERAL, placesIn, read, withoutStates } from './finder-words';

/** A word that was typed, and what it may stand for. */
export interface Term {
  /** Each stem of the index that it matches, and how well, up to 1. */
  fits: Map<string, number>;
  /** More, the fewer trades have it. */
  weight: number;
  /** A trade without it is only a partial match. */
  isNeeded: boolean;
}

const FIT = { same: 1, compound: 0.95, sound: 0.8, root: 0.7, prefix: 0.6 };
const MIN_PREFIX_LENGTH = 2;
const GENERAL_WEIGHT = 1;

/** Hindi has no fixed spelling in Latin letters, nor has an English word in Devanagari. */
function heardAs(index: TradeIndex, word: string): string[] {
  const alike = index.soundingLike(word);
  const same = alike.filter((other) => soundOf(other) === soundOf(word));
  if (same.length > 0) return word.length > 3 || isDevanagari(word) ? same : [];
  return isDevanagari(word) && outlineOf(word).length >= 3 ? alike : [];
}

function fitsOf(index: TradeIndex, word: string, isUnfinished: boolean): Map<string, number> {
  const own = stem(word);
  const fitting = (stems: string[], fit: number) => stems.map((each) => [each, fit] as const);
  const mayGoOn = isUnfinished && word.length >= MIN_PREFIX_LENGTH && !GENERAL.has(own);
  const longer = mayGoOn ? index.spelling.startingWith(word).map(stem) : [];
  // A later fit takes the place of an earlier one.
  return new Map([
    ...fitting(
      longer.filter((each) => index.trades.has(each)),
      FIT.prefix,
    ),
    ...fitting(index.stemsByRoot.get(rootOf(own)) ?? [], FIT.root),
    ...fitting(index.trades.has(own) ? [own] : [], FIT.same),
  ]);
}

function termOf(index: TradeIndex, word: string, fits: Map<string, number>): Term {
  if (GENERAL.has(stem(word)) || /^\d+$/.test(word))
    return { fits, weight: GENERAL_WEIGHT, isNeeded: false };
  const trades = index.trades.get(stem(word))?.size ?? fits.size;
  return { fits, weight: Math.log(2 + index.names.size / (trades || 1)), isNeeded: true };
}

/** 'rice manufac' is on its way to a word that does not matter. */
function mayComeToNothing(index: TradeIndex, start: string): boolean {
  if (start.length < MIN_PREFIX_LENGTH) return true;
  const words = index.trades.has(stem(start)) ? [] : [...FILLER, ...GENERAL];
  return words.some((word) => word.startsWith(start));
}

export interface LookUp {
  terms: Term[];
  /** The stems that the visitor rules out. */
  excluded: string[];
  /** Each slip, and the word that it was taken for. */
  mended: Map<string, string>;
}

export function lookUpOf(index: TradeIndex, typed: string): LookUp {
  const { words: typedWords, excluded } = read(withoutStates(typed));
  const unfinished = wordsOf(/[\p{L}\p{M}]*$/u.exec(typed)?.[0] ?? '')[0];
  const mended = new Map<string, string>();
  const words = [...new Set(typedWords)].flatMap((word) =>
    index.trades.has(stem(word)) ? word : (index.compounds.get(stem(word)) ?? word),
  );
  const terms = words.flatMap((word, at) => {
    const fits = fitsOf(index, word, word === unfinished);
    // 'saw mill' also finds 'sawmill'.
    for (const pair of [words.slice(Math.max(at - 1, 0), at + 1), words.slice(at, at + 2)]) {
      const joined = stem(pair.join(''));
      if (pair.length === 2 && index.trades.has(joined)) fits.set(joined, FIT.compound);
    }
    const term = termOf(index, word, fits);
    if (at > 0 && word === unfinished && mayComeToNothing(index, word))
      return { fits, weight: GENERAL_WEIGHT, isNeeded: false };
    if (fits.size > 0 || !term.isNeeded) return term;

    const guess = index.spelling.guess(word);
    if (!guess?.isSlip && placesIn(typed).includes(word)) return [];
    if (!guess?.isSlip)
      return termOf(index, word, new Map(heardAs(index, word).map((each) => [each, FIT.sound])));
    mended.set(word, guess.word);
    if (FILLER.has(stem(guess.word))) return [];
    return termOf(index, guess.word, fitsOf(index, guess.word, false));
  });
  // A 'machine shop' has no other words to go by.
  const isAllGeneral = words.every((word) => GENERAL.has(stem(word)));
  return {
    terms: terms.map((term) => ({ ...term, isNeeded: term.isNeeded || isAllGeneral })),
    excluded,
    mended,
  };
}
