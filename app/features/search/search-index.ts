import MiniSearch, { type Query } from 'minisearch';
import type { Entry } from './entries';
import { excerptOf } from './excerpt';
import { rank, type Finding, type Hit, type Match } from './ranking';
import { speller } from './spelling';
import { thesaurus, type Phrase } from './synonyms';
import { capitalsIn, isStateBoard, respell, stem, wordsOf } from './words';

const MAX_RESULTS = 30;
const MIN_PREFIX_LENGTH = 4;
const FIELDS = ['title', 'names', 'summary', 'body'] as const;
/** What 'renew' counts for in a search for 'renewal'. */
const RELATIVE_WEIGHT = 0.5;
/** What the words of a phrase count for when they need not stand together. */
const APART_WEIGHT = 0.3;

export interface Result extends Pick<Entry, 'path' | 'kind' | 'sample' | 'title'> {
  excerpt: string;
  /** The words of the search that it does not have. */
  missing: string[];
}

export interface Found {
  results: Result[];
  /** All that matched, of which `results` holds the best. */
  total: number;
  /** How many of those have every word. */
  whole: number;
  /** What was searched for, when a slip in what was typed was mended. */
  corrected: string | null;
  /** What may have been meant, and was not searched for. */
  suggested: string | null;
}

export interface SearchOptions {
  /** Awaited between the steps of a search. */
  giveWay: () => unknown;
  /** Corrects nothing. */
  asTyped?: boolean;
}

export interface SearchIndex {
  /** Adds, replaces or, given nothing, removes an entry. */
  set(id: string, entry?: Entry): void;
  /** Nothing may be set until it has ended. */
  search(typed: string, options: SearchOptions): Promise<Found>;
}

/** An empty index. A phrase is indexed with its synonyms, so other synonyms need another index. */
export function searchIndex(synonyms: string[][]): SearchIndex {
  const { meaningsIn, phrasesOf, stemsMeaning } = thesaurus(synonyms);
  const spelling = speller();
  spelling.count(synonyms.flat().flatMap(wordsOf), 1);
  const entries = new Map<string, Entry>();
  const ofKind = new Map<string, number>();
  const index = new MiniSearch<Record<string, string>>({
    fields: [...FIELDS],
    tokenize: (terms) => terms.match(/\S+/g) ?? [],
    processTerm: (term) => term,
    searchOptions: {
      prefix: (term) => term.length >= MIN_PREFIX_LENGTH && /^\p{L}/u.test(term),
      boost: { title: 5, names: 4, summary: 2 },
    },
  });

  function termsOf(words: string[]): string[] {
    const stems = words.map(stem);
    return stems.concat(meaningsIn(stems));
  }

  function change(id: string, entry: Entry, by: 1 | -1): void {
    const document: Record<string, string> = { id };
    for (const field of FIELDS) {
      const lines = (entry[field] ?? '').split('\n').map(wordsOf);
      for (const words of lines) spelling.count(words, by);
      document[field] = lines.map((words) => termsOf(words).join(' ')).join(' ');
    }
    ofKind.set(entry.kind, (ofKind.get(entry.kind) ?? 0) + by);
    if (by > 0) index.add(document);
    else index.remove(document);
  }

  function queryFor({ stems, meanings }: Phrase): Query {
    const weight = stems.length > 1 ? APART_WEIGHT : 1;
    const words = stems.map((own): Query => ({
      combineWith: 'OR',
      queries: [
        { queries: [own], boostTerm: () => weight },
        {
          // Those that begin with it are found by its prefix.
          queries: spelling.relativesOf(own).filter((other) => !other.startsWith(own)),
          prefix: false,
          boostTerm: () => weight * RELATIVE_WEIGHT,
        },
      ],
    }));
    return {
      combineWith: 'OR',
      queries: [...meanings, { combineWith: 'AND', queries: words }],
    };
  }

  function matchesOf(query: Query): Match[] {
    return index.search(query).flatMap(({ id, score, terms, queryTerms, match }) => {
      const entry = entries.get(id as string);
      const isOnlyInBody = Object.values(match).every(([field]) => field === 'body');
      // MiniSearch multiplies by the number of terms, which would favour a phrase with synonyms.
      return entry ? { entry, score: score / queryTerms.length, terms, isOnlyInBody } : [];
    });
  }

  /** One phrase at a time, since each common word visits most of the entries. */
  async function findingsFor(words: string[], giveWay: () => unknown): Promise<Finding[]> {
    const findings = new Map<string, Finding>();
    for (const label of words.filter(isStateBoard))
      findings.set(label, { label, matches: matchesOf(label) });
    let at = 0;
    // What holds for any Board holds for MPCB: an 'MPCB NOC' is a 'PCB NOC'.
    for (const phrase of phrasesOf(
      words.map((word) => (isStateBoard(word) ? 'pcb' : stem(word))),
    )) {
      await giveWay();
      const own = words.slice(at, (at += phrase.stems.length));
      const label = own.filter((word) => !isStateBoard(word)).join(' ');
      const matches = matchesOf(queryFor(phrase)).filter((match) => label || !match.isOnlyInBody);
      findings.set(label, { label, matches });
    }
    return [...findings.values()];
  }

  async function guessesFor(typed: string, giveWay: () => unknown) {
    const [slips, all] = [new Map<string, string>(), new Map<string, string>()];
    const capitals = capitalsIn(typed);
    for (const word of new Set(wordsOf(typed))) {
      await giveWay();
      const guess = spelling.startingWith(word).length === 0 && spelling.guess(word);
      if (!guess) continue;
      all.set(word, guess.word);
      if (guess.isSlip && !capitals.includes(word)) slips.set(word, guess.word);
    }
    return { slips, all };
  }

  function resultOf({ entry, terms, missing }: Hit): Result {
    const { path, kind, sample, title } = entry;
    const isIn = (text: string): boolean =>
      text.split('\n').some((line) => termsOf(wordsOf(line)).some((term) => terms.includes(term)));
    const excerpt = excerptOf(entry, { isIn, stems: terms.flatMap(stemsMeaning) });
    return { path, kind, sample, title, excerpt, missing };
  }

  return {
    set(id, entry) {
      const previous = entries.get(id);
      if (previous) change(id, previous, -1);
      entries.delete(id);
      if (!entry) return;
      change(id, entry, 1);
      entries.set(id, entry);
    },

    async search(typed, { giveWay, asTyped }) {
      const { slips, all } = await guessesFor(typed, giveWay);
      if (asTyped) slips.clear();
      const words = wordsOf(typed).map((word) => slips.get(word) ?? word);
      const hits = rank(await findingsFor(words, giveWay), { all: entries.size, ofKind });
      const results: Result[] = [];
      for (const hit of hits.slice(0, MAX_RESULTS)) {
        await giveWay();
        results.push(resultOf(hit));
      }
      return {
        results,
        total: hits.length,
        whole: hits.filter(({ missing }) => missing.length === 0).length,
        corrected: slips.size > 0 ? respell(typed, slips) : null,
        suggested: all.size > slips.size ? respell(typed, all) : null,
      };
    },
  };
}
