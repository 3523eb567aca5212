import { performance } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../domain/time/clock';
import { Line, type LineLimits } from '../platform/line';

/** The site's own pages are a few hundred, and each is rendered once. Other addresses have no end. */
export type Lane = 'form' | 'page' | 'other';

export interface LaneLimits extends LineLimits {
  /** After this many milliseconds a render is no longer counted: it is waiting on something slow. */
  slow: number;
}

// Renders wait on queries and pictures too, so one at once would be too few.
const LIMITS: Record<Lane, LaneLimits> = {
  form: { atOnce: 4, slow: 500, room: 1024, patience: Infinity },
  page: { atOnce: 4, slow: 500, room: 1024, patience: 10 * SECOND },
  other: { atOnce: 4, slow: 500, room: 64, patience: 2 * SECOND },
};

/** About one render's time, so that a process that is never idle still gives them half of it. */
const LONGEST_PAUSE_MS = 30;
/** A longer turn of the event loop held a render, and the rest of it was no pause. */
const SHORT_TURN_MS = 2;

export class TooBusy extends Error {
  override name = 'TooBusy';
}

export interface RenderQueue {
  /** Does the work in its turn, or fails at once with `TooBusy`. */
  run<Result>(lane: Lane, sender: string, work: () => Promise<Result>): Promise<Result>;
  isBusy(): boolean;
}

/**
 * Waits until the process has had nothing to do. One turn of the event loop would not be enough:
 * Node accepts one connection in a turn, and an enquiry takes several.
 */
async function lull(): Promise<void> {
  for (let paused = 0; paused < LONGEST_PAUSE_MS;) {
    const before = performance.eventLoopUtilization();
    await sleep(1);
    const { idle, active } = performance.eventLoopUtilization(before);
    if (idle > active) return;
    paused += Math.min(idle + active, SHORT_TURN_MS);
  }
}

/** Starts renders one by one, in the time that all other requests leave. */
export function createRenderQueue(limits = LIMITS): RenderQueue {
  const lines = {
    form: new Line(limits.form),
    page: new Line(limits.page),
    other: new Line(limits.other),
  };
  let isStarting = false;

  async function startAll(): Promise<void> {
    if (isStarting) return;
    isStarting = true;
    const turns = Object.values(lines);
    for (let at; (at = turns.findIndex((line) => line.startNext())) >= 0; await lull()) {
      turns.push(...turns.splice(at, 1));
    }
    isStarting = false;
  }

  return {
    async run(lane, sender, work) {
      await new Promise<void>((start, refuse) => {
        if (lines[lane].join(sender, start)) void startAll();
        else refuse(new TooBusy());
      });
      let timer: NodeJS.Timeout | undefined;
      const result = Promise.resolve().then(work);
      const tooSlow = new Promise((resolve) => (timer = setTimeout(resolve, limits[lane].slow)));
      await Promise.race([result.catch(() => {}), tooSlow]);
      clearTimeout(timer);
      lines[lane].finish(sender);
      void startAll();
      return result;
    },
    isBusy: () => isStarting || Object.values(lines).some(({ isRunning }) => isRunning),
  };
}
