import type { ClientReturn, QueryParams } from '@sanity/client';
import { LRUCache } from 'lru-cache';
import type { Settings } from '../settings';
import type { Connection } from './connect';

const CACHE_BYTES = 16 * 1024 * 1024;
const TIMEOUT_MS = 5000;

/** Where the browser finds pictures and files. */
export interface AssetHost {
  baseUrl: string;
  projectId: string;
  dataset: string;
}

/** Published content, as the site reads it. Results are shared: never change one. */
export interface ContentSource {
  fetch<const Query extends string>(
    query: Query,
    params?: QueryParams,
  ): Promise<ClientReturn<Query, unknown>>;
  assets: AssetHost;
  /** Calls back whenever published content may have changed. */
  onChange(listener: () => void): void;
}

export function createContentSource(
  { client, embedded }: Connection,
  { projectId, dataset, apiHost }: Settings['sanity'],
): ContentSource {
  const newCache = () => new LRUCache<string, { result: unknown }>({ maxSize: CACHE_BYTES });
  const listeners: (() => void)[] = [];
  let results = newCache();

  embedded?.onPublishedChange(() => {
    // A new cache, not a cleared one: a query still in flight then fills only the old one.
    results = newCache();
    for (const listener of listeners) listener();
  });

  return {
    async fetch<const Query extends string>(query: Query, params: QueryParams = {}) {
      const cache = results;
      const key = JSON.stringify([query, params]);
      let entry = cache.get(key);
      if (!entry) {
        entry = { result: await client.fetch<unknown>(query, params, { timeout: TIMEOUT_MS }) };
        cache.set(key, entry, { size: key.length + JSON.stringify(entry).length });
      }
      return entry.result as ClientReturn<Query, unknown>;
    },
    assets: {
      baseUrl: embedded ? '/cms' : (apiHost ?? 'https://cdn.sanity.io'),
      projectId,
      dataset,
    },
    onChange: (listener) => void listeners.push(listener),
  };
}
