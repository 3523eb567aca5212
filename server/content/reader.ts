import type { QueryParams, SanityClient } from '@sanity/client';
import type { EmbeddedDataset } from '../dataset';

/** Runs the site's queries against one kind of dataset, and reports when its content changes. */
export interface Reader {
  query(query: string, params: QueryParams): Promise<unknown>;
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
    refresh: changed,
    close: () => Promise.resolve(),
  };
}
