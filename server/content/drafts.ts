import type { ClientReturn, QueryParams, SanityClient } from '@sanity/client';
import { withFirmNames } from './firm-names';
import type { ContentSource } from './source';

const TIMEOUT_MS = 10_000;

/** The content as it would be if every draft were published. It is read afresh and never kept. */
export function draftSource(published: ContentSource, client: SanityClient): ContentSource {
  const options = { perspective: 'drafts', useCdn: false, timeout: TIMEOUT_MS } as const;
  return {
    ...published,
    fetch: async <const Query extends string>(query: Query, params: QueryParams = {}) =>
      withFirmNames(
        await client.fetch<ClientReturn<Query, unknown>>(query, params, options),
        (names) => client.fetch(names, {}, options),
      ),
  };
}
