import type { Log } from './log';
import { causeOf } from './failure';

export interface Chore {
  /** Runs it now, or again as soon as the run under way ends. */
  wake(): void;
  /** Resolves when the run under way has ended. There is none after it. */
  stop(): Promise<void>;
}

interface ChoreOptions {
  every: number;
  log: Log;
  /** Logged when a run throws, and not again until the cause changes or a run succeeds. */
  failure: string;
}

/** Runs `work` in the background: now, and again after each pause. Runs never overlap. */
export function startChore(work: () => Promise<void>, options: ChoreOptions): Chore {
  let running: Promise<void> | undefined;
  let timer: NodeJS.Timeout | undefined;
  let woken = false;
  let stopped = false;
  let lastCause: string | undefined;

  async function run(): Promise<void> {
    // SQLite answers without yielding, so a busy chore would otherwise keep requests waiting.
    await new Promise(setImmediate);
    woken = false;
    try {
      await work();
      lastCause = undefined;
    } catch (error) {
      const cause = causeOf(error);
      if (cause !== lastCause) options.log.error({ cause }, options.failure);
      lastCause = cause;
    }
    running = undefined;
    if (woken) wake();
    else if (!stopped) timer = setTimeout(wake, options.every).unref();
  }

  function wake(): void {
    if (stopped) return;
    woken = true;
    clearTimeout(timer);
    running ??= run();
  }

  wake();
  return {
    wake,
    async stop() {
      stopped = true;
      clearTimeout(timer);
      await running;
    },
  };
}
