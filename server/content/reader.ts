import type { QueryParams, SanityClient } from '@sanity/client';
import type { EmbeddedDataset } from '../dataset';

/** `stale` means that hosted Sanity is failing, and its last good copy is being served. */
export type DatasetState = 'ok' | 'stale' | 'down';

/** Runs the site's queries against one kind of dataset, and reports when its content changes. */
export interface Reader {
  query(query: string, params: QueryParams): Promise<unknown>;
  state(): Promise<DatasetState>;
  refresh(): void;
  close(): Promise<void>;
}

/** The embedded dataset shares this process, so it is never away and announces each publish. */
export function embeddedReader(
  client: SanityClient,
  embedded: EmbeddedDataset,
  changed: () => void,
): Reader {
  embedded.onPublishedChange(changed);
  return {
    query: (query, params) => client.fetch<unknown>(query, params),
    state: () =>
      client.fetch('count(*[_id == "siteSettings"])').then(
        () => 'ok',
        () => 'down',
      ),
    refresh: changed,
    close: () => Promise.resolve(),
  };
}
