import MiniSearch, { type Query } from 'minisearch';
import { MIN_PREFIX_LENGTH, speller } from './spelling';
import { thesaurus, type Phrase } from './synonyms';
import { stem, stemsOf, wordsOf } from './words';

const MAX_RESULTS = 30;
const MAX_EXCERPT_LENGTH = 240;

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

function queryFor({ stems, meanings }: Phrase): Query {
  return { combineWith: 'OR', queries: [...meanings, { combineWith: 'AND', queries: stems }] };
}

function shorten(text: string): string {
  return text.length > MAX_EXCERPT_LENGTH
    ? `${text.slice(0, MAX_EXCERPT_LENGTH).replace(/\s\S*$/, '')}…`
    : text;
}

/** Indexes the site's entries, and returns the function that searches them. */
export function searchIndex(entries: Entry[], synonyms: string[][]): (typed: string) => Found {
  const { meaningsIn, phrasesOf } = thesaurus(synonyms);
  const termsOf = (text: string): string[] =>
    text
      .split('\n')
      .map(stemsOf)
      .flatMap((stems) => [...stems, ...meaningsIn(stems)]);
  const texts = entries.flatMap(({ title, summary, body }) => [title, summary, body]);
  const spell = speller([...texts, ...synonyms.flat()].flatMap(wordsOf));

  const index = new MiniSearch<Entry & { id: number }>({
    fields: ['title', 'summary', 'body'],
    tokenize: termsOf,
    searchOptions: {
      tokenize: (term) => [term],
      prefix: (term) => term.length >= MIN_PREFIX_LENGTH && /^\p{L}/u.test(term),
      boost: { title: 5, summary: 2 },
      boostDocument: (id: number) => entries[id]?.weight ?? 1,
    },
  });
  index.addAll(entries.map((entry, id) => ({ ...entry, id })));

  /** The summary, unless only a sentence further down shows why the entry was found. */
  function excerptOf({ title, summary, body }: Entry, matched: string[]): string {
    const matches = (text: string): boolean => termsOf(text).some((term) => matched.includes(term));
    if (summary && matches(`${title}\n${summary}`)) return shorten(summary);
    const sentences = body.split(/(?<=[.?!]) |\n/).filter(matches);
    return shorten(sentences.find((sentence) => sentence.endsWith('.')) ?? sentences[0] ?? summary);
  }

  return (typed) => {
    const words = wordsOf(typed);
    const spelled = words.map(spell);
    const queries = phrasesOf(spelled.map(stem)).map(queryFor);
    const whole = index.search({ combineWith: 'AND', queries });
    const hits = whole.length > 0 ? whole : index.search({ combineWith: 'OR', queries });
    const respelled = (text: string): string => {
      const word = wordsOf(text).join('');
      return spell(word) === word ? text : spell(word);
    };

    return {
      results: hits.slice(0, MAX_RESULTS).flatMap(({ id, terms }) => {
        const entry = entries[id as number];
        if (!entry) return [];
        const { summary, body, weight, ...shown } = entry;
        return { ...shown, excerpt: excerptOf(entry, terms) };
      }),
      total: hits.length,
      corrected:
        spelled.join() === words.join() ? null : typed.replace(/[\p{L}\p{M}\p{N}]+/gu, respelled),
      isPartial: whole.length === 0 && hits.length > 0,
    };
  };
}
