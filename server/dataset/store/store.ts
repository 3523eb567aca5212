import pLimit from 'p-limit';
import type { Log } from '../../platform/log';
import { ApiError } from '../api-error';
import type { DatasetDocument } from '../documents';
import { recordHistory } from './history';
import type { Commit } from './commit';
import { batches, openDatabase, type Database } from './database';
import { Perspectives } from './perspectives';

/** The documents: read from memory, and written to SQLite before memory or anyone else knows. */
export class Store {
  readonly views = new Perspectives();
  readonly #turns = pLimit(1);
  readonly #listeners = new Set<(commit: Commit) => void>();
  #closed = false;

  private constructor(
    readonly db: Database,
    private readonly log: Log,
  ) {}

  static async open(dir: string, log: Log): Promise<Store> {
    const store = new Store(await openDatabase(dir), log);
    for (const { id, json } of await store.db.selectFrom('documents').selectAll().execute())
      store.views.set(id, JSON.parse(json) as DatasetDocument);
    return store;
  }

  /** Runs `work` after all earlier work, while nothing else can write. */
  exclusively<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.#closed)
      return Promise.reject(new ApiError(503, 'unavailable', 'The dataset is shutting down.'));
    return this.#turns(work);
  }

  /** Stores a transaction and tells the listeners. Call it inside `exclusively`. */
  async commit(commit: Commit): Promise<void> {
    await this.db.transaction().execute(async (db) => {
      await writeDocuments(db, commit);
      await recordHistory(db, commit, this.views.raw);
    });
    for (const { id, after } of commit.changes) this.views.set(id, after);
    for (const listener of this.#listeners) {
      try {
        listener(commit);
      } catch (err) {
        // The write is on disk, so its author must not be told that it failed.
        this.log.error({ err }, 'A dataset listener failed');
      }
    }
  }

  /** Calls `listener` after each commit, in commit order. Returns a function that stops it. */
  onCommit(listener: (commit: Commit) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#turns(() => this.db.destroy());
  }
}

async function writeDocuments(db: Database, { changes }: Commit): Promise<void> {
  const deleted = changes.filter(({ after }) => !after).map(({ id }) => id);
  for (const ids of batches(deleted))
    await db.deleteFrom('documents').where('id', 'in', ids).execute();

  for (const written of batches(changes.filter(({ after }) => after))) {
    await db
      .replaceInto('documents')
      .values(written.map(({ id, after }) => ({ id, json: JSON.stringify(after) })))
      .execute();
  }
}
