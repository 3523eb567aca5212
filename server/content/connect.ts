import { createClient, type SanityClient } from '@sanity/client';
import express from 'express';
import { openDataset, type DatasetAccess, type EmbeddedDataset } from '../dataset';
import { drainableServer } from '../platform/drain';
import { listen } from '../platform/listen';
import type { Log } from '../platform/log';
import type { Settings } from '../platform/settings';
import { datasetFolder, privateToken, type FolderLock } from '../platform/storage/data-folder';
import { stampOnWrite } from './sign-offs';

/**
 * For a server that `@sanity/client` calls. The client reuses a connection however long it has been
 * idle, so a server that ends idle ones will, now and then, end one under a request.
 */
export const NEVER_END_IDLE = 0;

export interface Connection {
  client: SanityClient;
  /** Absent with hosted Sanity. */
  embedded?: EmbeddedDataset;
  close(): Promise<void>;
}

/** A client fit for a visitor's request. Left alone, it would wait five minutes and retry five times. */
export function clientFor({
  projectId,
  dataset,
  token,
  apiHost,
}: Settings['sanity']): SanityClient {
  return createClient({
    projectId,
    dataset,
    token,
    ...(apiHost && { apiHost, useProjectHostname: false }),
    apiVersion: '2025-02-19',
    perspective: 'published',
    // The CDN can lag a publish by a minute, and the site keeps its own copies anyway.
    useCdn: false,
    timeout: 5000,
    maxRetries: 0,
  });
}

/** The same client for work that nobody browsing waits on: it sees drafts, and has time to upload. */
export function forBulkWork(client: SanityClient): SanityClient {
  return client.withConfig({ perspective: 'raw', timeout: 120_000, maxRetries: 3 });
}

/**
 * Connects to the configured dataset. The embedded one gets a loopback port of its own, so the
 * site reads it as it would hosted Sanity, before the public port opens and after it closes.
 */
export async function connect(
  { sanity, dataDir }: Settings,
  { lock, log, access }: { lock: Pick<FolderLock, 'announce'>; log: Log; access?: DatasetAccess },
): Promise<Connection> {
  if (sanity.hosted) return { client: clientFor(sanity), close: () => Promise.resolve() };

  const token = sanity.token ?? privateToken(dataDir);
  const { projectId, dataset } = sanity;
  const dir = datasetFolder(dataDir);
  const embedded = await openDataset({
    dir,
    projectId,
    dataset,
    token,
    log,
    access,
    amend: stampOnWrite,
  });
  const { server, drain } = drainableServer(NEVER_END_IDLE);
  server.on('request', express().use('/cms', embedded.router));
  const port = await listen(server, 0, '127.0.0.1');
  lock.announce(port);
  return {
    client: clientFor({ ...sanity, token, apiHost: `http://127.0.0.1:${port}/cms` }),
    embedded,
    async close() {
      await Promise.all([drain(), embedded.close()]);
    },
  };
}
