import type { Sector, Trade } from '../../../../domain/compliance/trades';
import { outlineOf } from '~/features/search/sounds';
import { speller, type Speller } from '~/features/search/spelling';
import { rootOf, stem } from '~/features/search/words';
import { FILLER, GENERAL, read } from './finder-words';

/** One thing that a trade, or one of its variants, is called. */
export interface Name {
  trade: Trade;
  sector: Sector | null;
  text: string;
  stems: string[];
  excluded: string[];
  /** A title or an everyday name. A label or CPCB's wording also holds fuels, sizes and asides. */
  isEveryday: boolean;
}

export interface TradeIndex {
  /** A trade's title comes first. */
  names: Map<Trade, Name[]>;
  /** The trades that have each stem in a name. */
  trades: Map<string, Set<Trade>>;
  stemsByRoot: Map<string, string[]>;
  /** 'sawmill' gives saw and mill, if they stand together in a name. */
  compounds: Map<string, string[]>;
  spelling: Speller;
  /** The words with the same consonants, in either script. */
  soundingLike: (word: string) => string[];
}

function namesOf(trade: Trade): (Name & { words: string[] })[] {
  const name = (text: string, sector: Sector | null, isEveryday: boolean) => {
    const { words, excluded } = read(text);
    return { trade, sector, text, words, stems: words.map(stem), excluded, isEveryday };
  };
  return [
    ...[trade.title, ...trade.names].map((text) => name(text, null, true)),
    ...trade.sectors.flatMap((sector) => [
      ...sector.names.map((text) => name(text, sector, true)),
      name(sector.label, sector, false),
      name(sector.wording, sector, false),
    ]),
  ];
}

function groupBy(words: Iterable<string>, keyOf: (word: string) => string): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const word of words) {
    const key = keyOf(word);
    groups.set(key, [...(groups.get(key) ?? []), word]);
  }
  return groups;
}

function build(all: Trade[]): TradeIndex {
  const names = new Map(all.map((trade) => [trade, namesOf(trade)]));
  const trades = new Map<string, Set<Trade>>();
  const compounds = new Map<string, string[]>();
  const spelling = speller();
  spelling.count([...FILLER], 1);
  for (const { trade, words, stems } of [...names.values()].flat()) {
    spelling.count(words, 1);
    stems.forEach((each, at) => {
      trades.set(each, (trades.get(each) ?? new Set<Trade>()).add(trade));
      const before = stems[at - 1];
      if (before) compounds.set(before + each, [before, each]);
    });
  }
  const telling = [...trades.keys()].filter((each) => !GENERAL.has(each));
  // Few look-ups need this, so the first does not wait for it.
  let byOutline: Map<string, string[]> | undefined;
  const soundingLike = (word: string): string[] =>
    (byOutline ??= groupBy(trades.keys(), outlineOf)).get(outlineOf(word)) ?? [];
  return {
    names,
    trades,
    stemsByRoot: groupBy(telling, rootOf),
    compounds,
    spelling,
    soundingLike,
  };
}

const indexes = new WeakMap<Trade[], TradeIndex>();

/** Built once for each list of trades. */
export function indexOf(trades: Trade[]): TradeIndex {
  const index = indexes.get(trades) ?? build(trades);
  indexes.set(trades, index);
  return index;
}
