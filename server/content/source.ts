import type { ClientReturn, QueryParams } from '@sanity/client';
import { LRUCache } from 'lru-cache';
import type { Log } from '../platform/log';
import type { Settings } from '../platform/settings';
import type { Connection } from './connect';
import { withFirmNames } from './firm-names';
import { openHostedReader } from './hosted/reader';
import { embeddedReader, type DatasetState } from './reader';
import { namesQuery } from './settings-queries';

const CACHE_BYTES = 16 * 1024 * 1024;

/** Where the browser finds pictures and files. */
export interface AssetHost {
  baseUrl: string;
  projectId: string;
  dataset: string;
}

/** Published content, as the site reads it: with the firm's names filled in. Results are shared: never change one. */
export interface ContentSource {
  fetch<const Query extends string>(
    query: Query,
    params?: QueryParams,
    /** A result that will not be wanted again need not push others out of the cache. */
    options?: { keep: false },
  ): Promise<ClientReturn<Query, unknown>>;
  assets: AssetHost;
  /** Calls back whenever published content may have changed. */
  onChange(listener: () => void): void;
}

/** The source as the server holds it. */
export interface OpenContent extends ContentSource {
  /** Whether the dataset itself answers, whatever is cached. */
  state(): Promise<DatasetState>;
  /** Drops every result, because word has come that the dataset changed. */
  refresh(): void;
  close(): Promise<void>;
}

/** All that was read from one state of the content. */
function newGeneration() {
  return {
    results: new LRUCache<string, { result: unknown }>({ maxSize: CACHE_BYTES }),
    asking: new Map<string, Promise<unknown>>(),
  };
}

export async function openContent(
  { client, embedded }: Pick<Connection, 'client' | 'embedded'>,
  settings: Pick<Settings, 'sanity' | 'dataDir'>,
  log: Log,
): Promise<OpenContent> {
  const listeners: (() => void)[] = [];
  let generation = newGeneration();

  function changed(): void {
    // A new cache, not a cleared one: a query still in flight then fills only the old one.
    generation = newGeneration();
    for (const listener of listeners) listener();
  }

  const reader = embedded
    ? embeddedReader(client, embedded, changed)
    : await openHostedReader({ client, dataDir: settings.dataDir, log, changed });

  async function ask(query: string, params: QueryParams): Promise<unknown> {
    const result = await reader.query(query, params);
    return query === namesQuery ? result : withFirmNames(result, (names) => read(names, {}));
  }

  function read(query: string, params: QueryParams): unknown {
    const { results, asking } = generation;
    const key = JSON.stringify([query, params]);
    const known = results.get(key);
    if (known) return known.result;

    const answer =
      asking.get(key) ??
      ask(query, params)
        .then((result) => {
          results.set(key, { result }, { size: key.length + JSON.stringify({ result }).length });
          return result;
        })
        .finally(() => asking.delete(key));
    asking.set(key, answer);
    return answer;
  }

  const { projectId, dataset, apiHost } = settings.sanity;
  return {
    fetch: async <const Query extends string>(
      query: Query,
      params: QueryParams = {},
      { keep } = { keep: true },
    ) => (await (keep ? read(query, params) : ask(query, params))) as ClientReturn<Query, unknown>,
    assets: {
      baseUrl: embedded ? '/cms' : (apiHost ?? 'https://cdn.sanity.io'),
      projectId,
      dataset,
    },
    onChange: (listener) => void listeners.push(listener),
    state: () => reader.state(),
    refresh: () => reader.refresh(),
    close: () => reader.close(),
  };
}
