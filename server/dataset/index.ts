import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import type { Router } from 'express';
import type { Log } from '../platform/log';
import type { DatasetAccess } from './access';
import { AssetFiles } from './assets/files';
import { assetWithId } from './asset-names';
import { Renditions } from './assets/renditions';
import { isPublicId } from './documents';
import { keepHistoryBounded } from './history/pruning';
import type { Services } from './services';
import { createRouter } from './router';
import { Connections } from './realtime/connections';
import { createUpgrade } from './realtime/sockets';
import type { Change } from './store/commit';
import { Store } from './store/store';
import type { Amend } from './writes/transaction';

export type { DatasetAccess, DatasetUser } from './access';
export type { DatasetDocument } from './documents';
export type { Amend };

export interface DatasetOptions {
  /** The dataset's own folder, which one process at a time may open. */
  dir: string;
  projectId: string;
  dataset: string;
  token: string;
  log: Log;
  access?: DatasetAccess;
  amend?: Amend;
}

export type PublishedChange = Pick<Change, 'before' | 'after'>;

export interface EmbeddedDataset {
  /** Sanity's HTTP API. Mount it at `/cms`, ahead of any body parser. */
  router: Router;
  /** Takes over a WebSocket upgrade for a URL under `/cms`. */
  upgrade(req: IncomingMessage, socket: Duplex, head: Buffer): void;
  /** Calls `listener` when a commit has changed what visitors see, before its writer is answered. */
  onPublishedChange(listener: (changes: PublishedChange[]) => void): void;
  /** Ends a person's open sockets and streams. */
  disconnect(userId: string): void;
  /** Ends all sockets and streams, and takes no more. Call it before waiting on the server. */
  hangUp(): void;
  /** Ends all streams and finishes the writes under way. */
  close(): Promise<void>;
}

/** A Sanity dataset in a folder. docs/embedded-dataset.md says what it supports. */
export async function openDataset(options: DatasetOptions): Promise<EmbeddedDataset> {
  const { dir, projectId, dataset, token, access, amend, log } = options;
  const files = await AssetFiles.open(dir);
  const renditions = await Renditions.open(dir, files, log);
  const store = await Store.open(dir, log);
  const stopPruning = await keepHistoryBounded(store, log);
  const connections = new Connections(log);
  const project = { projectId, dataset };
  const services: Services = {
    project,
    token,
    access,
    amend,
    log,
    store,
    files,
    renditions,
    connections,
  };

  store.onCommit(({ changes }) => {
    for (const { id, after } of changes) {
      const deleted = after ? undefined : assetWithId(id);
      if (!deleted) continue;
      files.remove(deleted);
      renditions.forget(deleted);
    }
  });

  return {
    router: createRouter(services),
    upgrade: createUpgrade(services),
    onPublishedChange: (listener) => {
      store.onCommit(({ changes }) => {
        const published = changes.filter(({ id }) => isPublicId(id));
        if (published.length > 0) listener(published);
      });
    },
    disconnect: (userId) => connections.disconnect(userId),
    hangUp: () => connections.close(),
    close: async () => {
      connections.close();
      await stopPruning();
      await Promise.all([renditions.close(), store.close()]);
    },
  };
}
