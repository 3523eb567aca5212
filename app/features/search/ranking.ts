import type { Entry } from './entries';

/** A phrase that more than this share of the trades or Boards have picks out none of them. */
const MOST_OF_A_LIST = 0.25;
/** Each further trade or Board counts this much of the last, so that they leave room for the rest. */
const NEXT_OF_A_LIST = 0.75;
/** Below this share of the best score, a page that lacks a word is not worth a visitor's time. */
const LEAST_PARTIAL = 0.15;
/** What a phrase counts for when it is only in the body, and the page may not be about it. */
const IN_PASSING = 0.75;

export interface Match {
  entry: Entry;
  score: number;
  /** The terms of the index that it was found by. */
  terms: string[];
  isOnlyInBody: boolean;
}

/** What one phrase of a search found. */
export interface Finding {
  /** The phrase, to name when a result lacks it. Empty if it was not typed, but implied. */
  label: string;
  matches: Match[];
}

export interface Hit {
  entry: Entry;
  score: number;
  terms: string[];
  missing: string[];
}

/** How many entries there are, in all and of each kind. */
export interface Sizes {
  all: number;
  ofKind: Map<string, number>;
}

/** Equal scores go by address, so the order never depends on when each entry was set. */
const byScore = (a: Hit, b: Hit): number =>
  b.score - a.score || (a.entry.path < b.entry.path ? -1 : 1);

function pickedOut({ matches }: Finding, { ofKind }: Sizes): Entry[] {
  const listed = matches.map(({ entry }) => entry).filter(({ isListed }) => isListed);
  const counts = new Map<string, number>();
  for (const { kind } of listed) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  return listed.filter(
    ({ kind }) => (counts.get(kind) ?? 0) <= Math.max(3, MOST_OF_A_LIST * (ofKind.get(kind) ?? 0)),
  );
}

function thinned(hits: Hit[]): Hit[] {
  const shares = new Map<string, number>();
  for (const hit of hits.filter(({ entry }) => entry.isListed).sort(byScore)) {
    const share = shares.get(hit.entry.kind) ?? 1;
    shares.set(hit.entry.kind, share * NEXT_OF_A_LIST);
    hit.score *= share;
  }
  return hits;
}

/**
 * Best first. Having every phrase counts for much, the rare ones most, but a page that is about one
 * of them can still come before a page that mentions them all.
 */
export function rank(findings: Finding[], sizes: Sizes): Hit[] {
  const labels = findings.flatMap(({ label }) => label || []);
  const hits = new Map<Entry, Hit & { held: number }>();
  for (const { label, matches } of findings) {
    const rarity = Math.log(1 + sizes.all / matches.length);
    for (const { entry, score, terms, isOnlyInBody } of matches) {
      const hit = hits.get(entry) ?? { entry, score: 0, terms: [], missing: labels, held: 0 };
      // The root keeps one word in a title from outweighing all the others.
      hit.score += Math.sqrt(score * (entry.weight ?? 1));
      hit.held += rarity * (isOnlyInBody ? IN_PASSING : 1);
      hit.terms.push(...terms);
      hit.missing = hit.missing.filter((each) => each !== label);
      hits.set(entry, hit);
    }
  }
  const named = new Set(findings.flatMap((finding) => pickedOut(finding, sizes)));
  const ranked = thinned(
    [...hits.values()]
      .filter(({ entry }) => !entry.isListed || named.has(entry))
      .map((hit) => ({ ...hit, score: hit.score * hit.held })),
  ).sort(byScore);
  const least = (ranked[0]?.score ?? 0) * LEAST_PARTIAL;
  return ranked.filter(({ score, missing }) => missing.length === 0 || score >= least);
}
