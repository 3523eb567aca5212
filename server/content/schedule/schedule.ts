import { ClientError } from '@sanity/client';
import {
  isWaiting,
  readSchedules,
  SCHEDULES_QUERY,
  type Failure,
  type Schedule,
  type StoredSchedule,
} from '../../../domain/schedule';
import { MINUTE, SECOND, stamp } from '../../../domain/time/clock';
import { startJob, type Job } from '../../platform/jobs';
import type { Log } from '../../platform/log';
import type { Connection } from '../connect';
import type { OpenContent } from '../source';
import { carryOut, type Round } from './carry-out';
import { openChecker } from './checker';

/** In milliseconds. */
const TIMES = {
  /** Between looks at the list, which cost hosted Sanity no request. */
  look: 2 * SECOND,
  /** After the dataset has failed. */
  again: 15 * SECOND,
  /** After it has refused the token, which takes a person to put right. */
  refused: 15 * MINUTE,
};

export interface ScheduleOptions {
  connection: Pick<Connection, 'client' | 'embedded'>;
  content: Pick<OpenContent, 'fetch' | 'refresh'>;
  log: Log;
  /** Given the failures that stand, at every look, so that a crash cannot leave one untold. */
  tell?: (failures: Failure[]) => Promise<void>;
  times?: Partial<typeof TIMES>;
}

const versionOf = ({ id, revision }: Schedule): string => `${id} ${revision}`;

/** One that cannot be read is due at once, so that its writer hears of it in good time. */
function isDue(schedule: Schedule): boolean {
  return isWaiting(schedule) ? schedule.at <= Date.now() : !schedule.failure;
}

/** Publishes and unpublishes documents as their schedules fall due. Every instance runs it. */
export function startSchedule(options: ScheduleOptions): Job {
  const { connection, content, log, tell } = options;
  const { client, embedded } = connection;
  const times = { ...TIMES, ...options.times };
  /** Those dealt with already, which a list from hosted Sanity may go on showing for a while. */
  let settled = new Set<string>();

  /**
   * Hosted Sanity charges by the request, so its list comes through the site's cache, which is
   * emptied at any change. The embedded dataset is free to ask, and announces no private id.
   */
  async function list(): Promise<Schedule[]> {
    const stored = await (embedded
      ? client.fetch<unknown>(SCHEDULES_QUERY)
      : content.fetch(SCHEDULES_QUERY));
    return readSchedules(stored as StoredSchedule[]);
  }

  async function settle(schedule: Schedule, round: Round): Promise<void> {
    const outcome = await carryOut(schedule, round);
    settled.add(versionOf(schedule));
    const about = { schedule: schedule.id, document: schedule.documentId, action: schedule.action };
    if (outcome.is === 'done') log.info(about, 'A scheduled change was made');
    if (outcome.is === 'failed') {
      log.warn({ ...about, reason: outcome.reason }, 'A scheduled change was not made');
    }
  }

  async function settleInOrder(due: Schedule[], stopping: AbortSignal): Promise<void> {
    const checker = openChecker(client, stopping);
    const round = { client, checker, at: stamp() };
    const before = settled.size;
    /** Trouble with a document holds up its own later changes, and no other's. */
    const troubles = new Map<string | undefined, unknown>();
    for (const schedule of due) {
      if (stopping.aborted || troubles.has(schedule.documentId)) continue;
      await settle(schedule, round).catch((error) => troubles.set(schedule.documentId, error));
    }
    checker.close();
    if (stopping.aborted) return;
    // Also when another instance made the change: visitors to this one are to see it too.
    if (!embedded && settled.size > before) content.refresh();
    for (const trouble of troubles.values()) throw trouble;
  }

  async function look(stopping: AbortSignal): Promise<number> {
    const schedules = await list();
    settled = new Set(schedules.map(versionOf).filter((version) => settled.has(version)));
    const due = schedules.filter((one) => isDue(one) && !settled.has(versionOf(one)));
    try {
      if (due.length > 0) await settleInOrder(due, stopping);
    } catch (error) {
      if (!(error instanceof ClientError) || ![401, 403].includes(error.statusCode)) throw error;
      log.error('Scheduled changes cannot be made until SANITY_API_TOKEN has Editor rights');
      return times.refused;
    } finally {
      await tell?.(schedules.flatMap(({ failure }) => failure ?? []));
    }
    return times.look;
  }

  const failure = 'Scheduled changes cannot be made just now, and will be tried again';
  return startJob(look, { every: times.again, log, failure });
}
