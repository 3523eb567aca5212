import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { QueryParams, SanityClient } from '@sanity/client';
import { startJob } from '../../platform/jobs';
import type { Log } from '../../platform/log';
import type { Reader } from '../reader';
import { ask, isBadQuery, retryAfter } from './ask';
import { catchUp } from './catch-up';
import { LastGood } from './last-good';
import { onNudge } from './nudge';

/** In milliseconds. docs/hosted-sanity.md says what each means for a visitor. */
const TIMES = {
  /** Between checks for a change, which leaves a slow check time to end inside a minute. */
  check: 40_000,
  /** Between checks while the dataset is failing, and between those that visitors set off. */
  soon: 5000,
  /** From word of a change, which can come before queries see it, to a second look. */
  again: 5000,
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
  let failing = false;
  let visitorCheckAt = 0;
  let secondLook: NodeJS.Timeout | undefined;
  /** The copy is up to date when a check has followed the start and every word of a change. */
  const looks = { asked: 1, taken: 0 };

  /** Notes a failure, and gives the wait before the dataset is tried again. */
  function failed(error: unknown): number {
    if (!failing) {
      const effect = copy.exists ? 'Serving the last good content' : 'There is no copy to serve';
      log.warn(`Hosted Sanity is failing: ${(error as Error).message}. ${effect}`);
    }
    failing = true;
    return Math.min(Math.max(retryAfter(error), times.soon), times.check);
  }

  async function check(stopping: AbortSignal): Promise<number | undefined> {
    try {
      const { asked } = looks;
      const found = await catchUp(client, copy, stopping);
      looks.taken = asked;
      const recovered = failing && found.answerMs < times.patience;
      if (recovered) {
        failing = false;
        log.info('Hosted Sanity is answering again');
      }
      if (found.changed) changed();
    } catch (error) {
      if (!stopping.aborted) return failed(error);
    }
  }
  const checks = startJob(check, {
    every: times.check,
    log,
    failure: 'A check for changes failed.',
  });

  async function query(groq: string, params: QueryParams): Promise<unknown> {
    // Anyone can make up an address, and Sanity counts each query against the plan.
    const isMadeUp = 'slug' in params && looks.taken === looks.asked && !copy.hasSlug(params.slug);
    if (isMadeUp || (failing && copy.exists)) return copy.query(groq, params);
    try {
      const timeout = copy.exists ? times.patience : times.patienceWithoutCopy;
      const result = await ask(client, groq, params, { timeout });
      // This result may be newer than the copy, which must not trail what visitors have seen.
      if (visitorCheckAt <= Date.now()) {
        visitorCheckAt = Math.max(Date.now(), visitorCheckAt + times.soon);
        checks.wake(visitorCheckAt - Date.now());
      }
      return result;
    } catch (error) {
      if (isBadQuery(error)) throw error;
      checks.wake(failed(error));
      if (!copy.exists) throw error;
      return copy.query(groq, params);
    }
  }

  function look(): void {
    looks.asked++;
    changed();
    checks.wake();
  }

  function refresh(): void {
    // Whoever sent word has just reached the dataset, so it is worth trying at once.
    failing = false;
    look();
    clearTimeout(secondLook);
    secondLook = setTimeout(look, times.again).unref();
  }

  const stopWatching = onNudge(dataDir, refresh);
  // A first start waits a little for its copy, but a dataset that hangs must not hold it up.
  if (!copy.exists)
    await Promise.race([checks.idle(), sleep(times.patience, null, { ref: false })]);

  return {
    query,
    // The checks for a change already tell, and a hosted dataset charges by the request.
    state: () => Promise.resolve(failing ? (copy.exists ? 'stale' : 'down') : 'ok'),
    refresh,
    async close() {
      stopWatching();
      clearTimeout(secondLook);
      await checks.stop();
    },
  };
}
