import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { QueryParams, SanityClient } from '@sanity/client';
import type { Log } from '../../platform/log';
import type { Reader } from '../reader';
import { ask, isBadQuery, retryAfter } from './ask';
import { catchUp } from './catch-up';
import { LastGood } from './last-good';
import { onNudge } from './nudge';
import { schedule } from './schedule';

/** In milliseconds. docs/content.md says what each means for a visitor. */
const TIMES = {
  /** Between checks for a change, which leaves a slow check time to end inside a minute. */
  check: 40_000,
  /** Between checks while the dataset is failing, and between those that visitors set off. */
  soon: 5000,
  /** A visitor's wait for a query when there is a copy to fall back on, and when there is none. */
  patience: 2000,
  patienceWithoutCopy: 5000,
};

interface Options {
  client: SanityClient;
  dataDir: string;
  log: Log;
  changed: () => void;
  times?: Partial<typeof TIMES>;
}

/** Reads from hosted Sanity while it answers promptly, and from the last good copy while not. */
export async function openHostedReader(options: Options): Promise<Reader> {
  const { client, dataDir, log, changed } = options;
  const times = { ...TIMES, ...options.times };
  const { projectId, dataset } = client.config();
  const copy = await LastGood.open(join(dataDir, 'last-good', `${projectId}.${dataset}.json`), log);
  const closing = new AbortController();
  let failing = false;
  let visitorCheckAt = 0;

  /** Notes a failure, and gives the wait before the dataset is tried again. */
  function failed(error: unknown): number {
    if (!failing && !closing.signal.aborted) {
      const effect = copy.exists ? 'Serving the last good content' : 'There is no copy to serve';
      log.warn(`Hosted Sanity is failing: ${(error as Error).message}. ${effect}`);
    }
    failing = true;
    return Math.min(Math.max(retryAfter(error), times.soon), times.check);
  }

  const checks = schedule(async () => {
    try {
      const found = await catchUp(client, copy, closing.signal);
      const recovered = failing && found.answerMs < times.patience;
      if (recovered) {
        failing = false;
        log.info('Hosted Sanity is answering again');
      }
      if (found.changed) changed();
      return times.check;
    } catch (error) {
      return failed(error);
    }
  });

  async function query(groq: string, params: QueryParams): Promise<unknown> {
    if (failing && copy.exists) return copy.query(groq, params);
    try {
      const timeout = copy.exists ? times.patience : times.patienceWithoutCopy;
      const result = await ask(client, groq, params, { timeout });
      // This result may be newer than the copy, which must not trail what visitors have seen.
      if (visitorCheckAt <= Date.now()) {
        visitorCheckAt = Math.max(Date.now(), visitorCheckAt + times.soon);
        checks.within(visitorCheckAt - Date.now());
      }
      return result;
    } catch (error) {
      if (isBadQuery(error)) throw error;
      checks.within(failed(error));
      if (!copy.exists) throw error;
      return copy.query(groq, params);
    }
  }

  function refresh(): void {
    // Whoever sent word has just reached the dataset, so it is worth trying at once.
    failing = false;
    changed();
    checks.within(0);
  }

  const stopWatching = onNudge(dataDir, refresh);
  const firstCheck = checks.run();
  // A first start waits a little for its copy, but a dataset that hangs must not hold it up.
  if (!copy.exists) await Promise.race([firstCheck, sleep(times.patience, null, { ref: false })]);

  return {
    query,
    // The checks for a change already tell, and a hosted dataset charges by the request.
    state: () => Promise.resolve(failing ? (copy.exists ? 'stale' : 'down') : 'ok'),
    refresh,
    async close() {
      stopWatching();
      closing.abort();
      await checks.stop();
    },
  };
}
