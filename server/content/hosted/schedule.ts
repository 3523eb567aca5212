export interface Schedule {
  /** Brings the next run forward, so that it starts within this time. */
  within(ms: number): void;
  /** Starts a run unless one is under way, and waits for it. */
  run(): Promise<void>;
  stop(): Promise<void>;
}

/** Runs `work` one at a time. Each run gives the longest wait before the next, and never throws. */
export function schedule(work: () => Promise<number>): Schedule {
  let timer: NodeJS.Timeout | undefined;
  let dueAt = Infinity;
  let running: Promise<void> | undefined;
  let stopped = false;

  function within(ms: number): void {
    dueAt = Math.min(dueAt, Date.now() + ms);
    clearTimeout(timer);
    // A run under way may have read too early for this caller, so another follows it.
    if (!running && !stopped) timer = setTimeout(() => void run(), dueAt - Date.now()).unref();
  }

  function run(): Promise<void> {
    if (running) return running;
    clearTimeout(timer);
    dueAt = Infinity;
    running = work().then((wait) => {
      running = undefined;
      within(wait);
    });
    return running;
  }

  return {
    within,
    run,
    async stop() {
      stopped = true;
      clearTimeout(timer);
      await running;
    },
  };
}
