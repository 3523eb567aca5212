import { createClient } from '@sanity/client';
import type { WorkspaceOptions } from 'sanity';

/** Sends every request to this very address, as the server's own client does. */
export function atApiHost(apiHost: string): Partial<WorkspaceOptions> {
  return {
    apiHost,
    // With any header of its own, the client would skip the page's EventSource for a polyfill.
    unstable_clientFactory: (config) =>
      createClient({ ...config, apiHost, useProjectHostname: false, headers: undefined }),
  };
}
