import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { causeOf } from '../../platform/failure';
import { DAY, HOUR, MINUTE } from '../../../domain/time/clock';
import { startJob, type Job } from '../../platform/jobs';
import type { Log } from '../../platform/log';
import { buildDir } from '../../platform/paths';
import type { Place } from '../../platform/storage/records';
import {
  automaticFile,
  DAILY,
  expireAutomatic,
  listAutomatic,
  type AutomaticCopy,
} from './automatic';

export interface DailyJob {
  place: Place;
  file: string;
}

/** SQLite copies without yielding, so in this process a large backup would stall every visitor. */
async function takeInChild(job: DailyJob, stop: AbortSignal): Promise<void> {
  stop.throwIfAborted();
  const child = fork(join(buildDir, 'cli', 'daily-backup.js'), {
    execArgv: [],
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  const end = (): void => void child.kill();
  stop.addEventListener('abort', end);
  try {
    child.send(job);
    const [said] = await Promise.all([child.stderr && text(child.stderr), once(child, 'exit')]);
    if (child.exitCode !== 0) throw new Error(said?.trim() || `It ended on ${child.signalCode}.`);
  } finally {
    stop.removeEventListener('abort', end);
  }
}

/** Takes the daily backup if it is due. A failure is logged. */
async function takeDaily(
  { dataDir, databaseUrl }: Place,
  log: Log,
  stop: AbortSignal,
): Promise<void> {
  // One dated ahead, by a clock that was wrong, must not put off the next.
  const isRecent = ({ reason, takenAt }: AutomaticCopy): boolean =>
    reason === DAILY && takenAt <= Date.now() && Date.now() - takenAt < DAY;
  try {
    if ((await listAutomatic(dataDir)).some(isRecent)) return;
    const file = await automaticFile(dataDir, DAILY);
    await takeInChild({ place: { dataDir, databaseUrl }, file }, stop);
    log.info({ file }, 'Took the daily backup');
  } catch (error) {
    if (stop.aborted) return;
    log.error({ cause: causeOf(error) }, 'The daily backup failed, and will be tried in an hour');
  }
}

/**
 * Every hour, from a minute after the start: takes the daily backup if it is due, and only then
 * removes the copies whose time is up.
 */
export function startDailyBackups(place: Place, log: Log, { firstAfter = MINUTE } = {}): Job {
  async function round(stopping: AbortSignal): Promise<void> {
    await takeDaily(place, log, stopping);
    if (!stopping.aborted) await expireAutomatic(place.dataDir);
  }
  return startJob(round, {
    every: HOUR,
    firstAfter,
    log,
    failure: 'Old backups could not be removed',
  });
}
