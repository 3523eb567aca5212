import type { Sector, Trade } from '../../../../domain/compliance/trades';
import { respell } from '~/features/search/words';
import { indexOf, type Name, type TradeIndex } from './finder-index';
import { lookUpOf, type Term } from './finder-terms';
import { GENERAL, PREMISES } from './finder-words';

/** A caller refuses more than this, and says why. Anything beyond it is not read. */
export const MAX_TRADE_SEARCH_LENGTH = 200;
const MAX_MATCHES = 8;
/** A match that scores less than this share of the best is noise beside it. */
const MIN_SHARE_OF_BEST = 0.5;
/** What a label or CPCB's wording counts for, beside an everyday name. */
const DESCRIPTION_WEIGHT = 0.6;

export interface TradeMatch {
  trade: Trade;
  /** All of its variants, the best-matching first. */
  sectors: Sector[];
  /** The longer name of which only a part was typed, when the title does not explain the match. */
  foundAs?: string;
}

export interface FoundTrades {
  /** Best first. */
  matches: TradeMatch[];
  /** The text as it was understood, when a slip in it was mended. */
  corrected: string | null;
  /** No match has every word that matters. */
  isPartial: boolean;
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

const fitIn = ({ stems }: Name, { fits }: Term): number =>
  Math.max(0, ...stems.map((stem) => fits.get(stem) ?? 0));

const holdersOf = (index: TradeIndex, { fits }: Term): Set<Trade> =>
  new Set([...fits.keys()].flatMap((stem) => [...(index.trades.get(stem) ?? [])]));

const isTyped = (stem: string, terms: Term[]): boolean => terms.some(({ fits }) => fits.has(stem));

const isTypedWhole = ({ stems }: Name, terms: Term[]): boolean =>
  stems.every((stem) => GENERAL.has(stem) || isTyped(stem, terms));

/** How much of what was typed is in the name, and how much of the name was typed. */
function likeness(name: Name, terms: Term[]): number {
  const held = sum(terms.map((term) => term.weight * fitIn(name, term)));
  if (held === 0) return 0;
  const size = (stems: string[]) => sum(stems.map((stem) => (GENERAL.has(stem) ? 0.3 : 1)));
  const share = size(name.stems.filter((stem) => isTyped(stem, terms))) / size(name.stems);
  return held * (1 + share) * (name.isEveryday ? 1 : DESCRIPTION_WEIGHT);
}

/** The best name counts most. Words spread over several names count too, as do further names. */
function scoreOf(names: Name[], terms: Term[]): number {
  const each = names.map((name) => likeness(name, terms));
  const best = Math.max(0, ...each);
  const spread = terms.map(
    (term) => term.weight * Math.max(0, ...names.map((name) => fitIn(name, term))),
  );
  return best + sum(spread) + 0.1 * best * Math.log(sum(each) / best || 1);
}

const has = (names: Name[], term: Term): boolean => names.some((name) => fitIn(name, term) > 0);

/** Whether a trade that lacks some of the words is still worth showing. */
function isNamed(index: TradeIndex, names: Name[], needed: Term[]): boolean {
  const everyday = names.filter((name) => name.isEveryday);
  const held = (name: Name): number => needed.filter((term) => fitIn(name, term) > 0).length;
  // 'Ayurvedic' is in the title, or several names, of one trade, and is in hardly any other.
  const isOwnWord = (term: Term): boolean =>
    holdersOf(index, term).size <= 2 &&
    everyday
      .filter((name) => fitIn(name, term) === 1)
      .some((name, at) => at > 0 || name === names[0]);
  return (
    everyday.some((name) => held(name) > 0 && isTypedWhole(name, needed)) ||
    names.some((name) => held(name) > needed.length / 2) ||
    needed.filter(isOwnWord).length >= needed.length / 2
  );
}

/** 'College' may be a college campus, but is not a medical college. */
function isOtherPremises(names: Name[], needed: Term[]): boolean {
  const isPremises = ({ fits }: Term): boolean => PREMISES.some((stem) => fits.get(stem) === 1);
  const opensName = ({ isEveryday, stems: [first = ''] }: Name): boolean =>
    isEveryday && isTyped(first, needed);
  return needed.every(isPremises) && !names.some(opensName);
}

function longerName([title, ...others]: Name[], terms: Term[]): string | undefined {
  const holdsAll = (name: Name): boolean =>
    terms.every((term) => !term.isNeeded || fitIn(name, term) > 0);
  const everyday = others.filter((name) => name.isEveryday && holdsAll(name));
  if ((title && holdsAll(title)) || everyday.some((name) => isTypedWhole(name, terms))) return;
  return everyday[0]?.text;
}

/** 'Without a boiler' counts for the names that say the same, and against those with a boiler. */
function agreement(names: Name[], terms: Term[], excluded: string[]): number {
  const votes = excluded.map((stem) => {
    if (names.some((name) => name.excluded.includes(stem))) return 1;
    return names.some((name) => name.stems.includes(stem)) ? -0.5 : 0;
  });
  return sum(votes) * sum(terms.map((term) => term.weight));
}

/** Words that every variant has tell none apart, and leave them in the order that staff gave. */
function variantsInOrder(trade: Trade, names: Name[], terms: Term[], excluded: string[]): Sector[] {
  const namesOf = (sector: Sector): Name[] => names.filter((name) => name.sector === sector);
  const telling = terms.filter((term) => !trade.sectors.every((each) => has(namesOf(each), term)));
  return trade.sectors
    .map((sector) => {
      const own = namesOf(sector);
      return { sector, score: scoreOf(own, telling) + agreement(own, terms, excluded) };
    })
    .sort((a, b) => b.score - a.score)
    .map(({ sector }) => sector);
}

/** With a dash it can stand among other words. Without, 'I 5' may begin a sentence. */
const ENTRY_NUMBER =
  /\b(i{1,3}|iv|ex)(?:-|(?=[ \dab.-]+$) ?)(?:([ab])[- ]?)?(\d+(?:\.\d+)?)\b|^\s*(\d+(?:\.\d+)?)\s*$/i;

/** I-178.1 gives that variant first, and I-178 its trade. A bare number is of the first annexure. */
function byEntryNumber(trades: Trade[], typed: string): TradeMatch[] {
  const [, annexure = 'I', part, serial, bare] = ENTRY_NUMBER.exec(typed) ?? [];
  const numbers = [typed.trim(), [annexure, part, serial ?? bare].filter(Boolean).join('-')];
  const isMeant = ({ id }: Sector): boolean =>
    numbers.some((number) => `${id}.`.toUpperCase().startsWith(`${number}.`.toUpperCase()));
  return trades
    .filter(({ sectors }) => sectors.some(isMeant))
    .map((trade) => ({
      trade,
      sectors: [...trade.sectors].sort((a, b) => Number(isMeant(b)) - Number(isMeant(a))),
    }));
}

function ranked(index: TradeIndex, terms: Term[], excluded: string[]) {
  const needed = terms.filter((term) => term.isNeeded);
  const holders = needed.map((term) => holdersOf(index, term));
  const all = [...index.names]
    .filter(([trade]) => holders.some((trades) => trades.has(trade)))
    .map(([trade, names]) => ({ trade, names, isWhole: holders.every((all) => all.has(trade)) }))
    .filter(({ names, isWhole }) => isWhole || isNamed(index, names, needed))
    .filter(({ names }) => !isOtherPremises(names, needed))
    .map((match) => ({
      ...match,
      score: scoreOf(match.names, terms) + agreement(match.names, terms, excluded),
    }))
    .sort((a, b) => b.score - a.score);
  const least = (all[0]?.score ?? 0) * MIN_SHARE_OF_BEST;
  return all.filter(({ score }) => score >= least).slice(0, MAX_MATCHES);
}

/** The trades that a visitor's own words may mean. The last word may be unfinished. */
export function findTrades(trades: Trade[], text: string): FoundTrades {
  const typed = text.slice(0, MAX_TRADE_SEARCH_LENGTH);
  const numbered = byEntryNumber(trades, typed).slice(0, MAX_MATCHES);
  if (numbered.length > 0) return { matches: numbered, corrected: null, isPartial: false };

  const index = indexOf(trades);
  const { terms, mended, excluded } = lookUpOf(index, typed);
  const best = ranked(index, terms, excluded);
  return {
    matches: best.map(({ trade, names }) => ({
      trade,
      sectors: variantsInOrder(trade, names, terms, excluded),
      foundAs: longerName(names, terms),
    })),
    corrected: mended.size > 0 && best.length > 0 ? respell(typed, mended) : null,
    isPartial: best.length > 0 && !best.some(({ isWhole }) => isWhole),
  };
}
