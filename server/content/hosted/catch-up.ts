import type { QueryParams, SanityClient } from '@sanity/client';
import { ask } from './ask';
import { isRevisionList, type LastGood, type Revision } from './last-good';

const REVISIONS = '*[!(_id in path("_.**"))] | order(_id) {_id, _rev}';
const DOCUMENTS = '*[_id in $ids]';
const BATCH = 200;
const TIMEOUT_MS = 10_000;

export interface CaughtUp {
  changed: boolean;
  /** How long the dataset took to list its revisions. */
  answerMs: number;
}

/** Brings the copy up to date. While nothing has changed, that costs one small query. */
export async function catchUp(
  client: SanityClient,
  copy: LastGood,
  stop: AbortSignal,
): Promise<CaughtUp> {
  async function list(query: string, params: QueryParams): Promise<Revision[]> {
    const result = await ask(client, query, params, { timeout: TIMEOUT_MS, stop });
    if (!isRevisionList(result)) throw new Error('The answer was not a list of documents');
    return result;
  }

  const askedAt = Date.now();
  const listed = await list(REVISIONS, {});
  const answerMs = Date.now() - askedAt;

  const ids = copy.behind(listed);
  const fetched: Revision[] = [];
  for (let from = 0; from < ids.length; from += BATCH) {
    fetched.push(...(await list(DOCUMENTS, { ids: ids.slice(from, from + BATCH) })));
  }
  return { changed: await copy.update(listed, fetched), answerMs };
}
