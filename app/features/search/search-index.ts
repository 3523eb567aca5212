import MiniSearch, { type Query } from 'minisearch';
import { excerptOf } from './excerpt';
import { MIN_PREFIX_LENGTH, speller } from './spelling';
import { thesaurus, type Phrase } from './synonyms';
import { respell, stem, wordsOf } from './words';

const MAX_RESULTS = 30;
const FIELDS = ['title', 'summary', 'body'] as const;

export interface Entry {
  path: string;
  kind: string;
  /** Its score is multiplied by this. */
  weight?: number;
  sample?: boolean;
  title: string;
  summary: string;
  /** One paragraph a line. */
  body: string;
}

export interface Found {
  results: (Omit<Entry, 'summary' | 'body' | 'weight'> & { excerpt: string })[];
  /** All that matched, of which `results` holds the best. */
  total: number;
  /** The search as it was understood, when a word in it was mistyped. */
  corrected: string | null;
  /** Nothing had every word, so these have only some. */
  isPartial: boolean;
}

export interface SearchIndex {
  /** Adds, replaces or, given nothing, removes an entry. */
  set(id: string, entry?: Entry): void;
  /** Awaits `giveWay` between its steps. Nothing may be set until it has ended. */
  search(typed: string, giveWay: () => unknown): Promise<Found>;
}

interface Hit {
  entry: Entry;
  /** How many of the search's phrases it holds. */
  phrases: number;
  /** How many of the search's terms it holds, by which MiniSearch multiplies a score. */
  quality: number;
  score: number;
  terms: string[];
}

function queryFor({ stems, meanings }: Phrase): Query {
  return { combineWith: 'OR', queries: [...meanings, { combineWith: 'AND', queries: stems }] };
}

/** Equal scores go by address, so the order never depends on when each entry was set. */
function byRank(a: Hit, b: Hit): number {
  return b.score * b.quality - a.score * a.quality || (a.entry.path < b.entry.path ? -1 : 1);
}

/** An empty index. A phrase is indexed with its synonyms, so other synonyms need another index. */
export function searchIndex(synonyms: string[][]): SearchIndex {
  const { meaningsIn, phrasesOf, stemsMeaning } = thesaurus(synonyms);
  const spelling = speller();
  spelling.count(synonyms.flat().flatMap(wordsOf), 1);
  const entries = new Map<string, Entry>();
  const index = new MiniSearch<Record<string, string>>({
    fields: [...FIELDS],
    tokenize: (terms) => terms.match(/\S+/g) ?? [],
    processTerm: (term) => term,
    searchOptions: {
      prefix: (term) => term.length >= MIN_PREFIX_LENGTH && /^\p{L}/u.test(term),
      boost: { title: 5, summary: 2 },
    },
  });

  function termsOf(words: string[]): string[] {
    const stems = words.map(stem);
    return stems.concat(meaningsIn(stems));
  }

  function change(id: string, entry: Entry, by: 1 | -1): void {
    const document: Record<string, string> = { id };
    for (const field of FIELDS) {
      const lines = entry[field].split('\n').map(wordsOf);
      for (const words of lines) spelling.count(words, by);
      document[field] = lines.map((words) => termsOf(words).join(' ')).join(' ');
    }
    if (by > 0) index.add(document);
    else index.remove(document);
  }

  /** One phrase at a time, since each common word visits most of the entries. */
  async function hitsFor(phrases: Phrase[], giveWay: () => unknown): Promise<Hit[]> {
    const hits = new Map<unknown, Hit>();
    for (const phrase of phrases) {
      await giveWay();
      for (const { id, score, terms, queryTerms } of index.search(queryFor(phrase))) {
        const entry = entries.get(id as string);
        if (!entry) continue;
        const hit = hits.get(id) ?? { entry, phrases: 0, quality: 0, score: 0, terms: [] };
        hit.phrases += 1;
        hit.quality += queryTerms.length;
        hit.score += (score / queryTerms.length) * (entry.weight ?? 1);
        hit.terms.push(...terms);
        hits.set(id, hit);
      }
    }
    return [...hits.values()];
  }

  function resultOf({ entry, terms }: Hit): Found['results'][number] {
    const { summary, body, weight, ...shown } = entry;
    const isIn = (text: string): boolean =>
      text.split('\n').some((line) => termsOf(wordsOf(line)).some((term) => terms.includes(term)));
    return { ...shown, excerpt: excerptOf(entry, { isIn, stems: terms.flatMap(stemsMeaning) }) };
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

    async search(typed, giveWay) {
      const words = wordsOf(typed);
      const spellings = new Map<string, string>();
      for (const word of new Set(words)) {
        await giveWay();
        const guess = spelling.startingWith(word).length === 0 && spelling.guess(word);
        if (guess) spellings.set(word, guess.word);
      }
      const spelled = words.map((word) => spellings.get(word) ?? word);

      const phrases = phrasesOf(spelled.map(stem));
      const some = await hitsFor(phrases, giveWay);
      const whole = some.filter((hit) => hit.phrases === phrases.length);
      const hits = (whole.length > 0 ? whole : some).sort(byRank);
      const results: Found['results'] = [];
      for (const hit of hits.slice(0, MAX_RESULTS)) {
        await giveWay();
        results.push(resultOf(hit));
      }

      return {
        results,
        total: hits.length,
        corrected: spellings.size > 0 ? respell(typed, spellings) : null,
        isPartial: whole.length === 0 && hits.length > 0,
      };
    },
  };
}
