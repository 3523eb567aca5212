import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';

export interface Job {
  name: string;
  /** What to give Node. */
  args: string[];
  /** The longest job gets a core whenever it wants one, and the rest fill the gaps. */
  longest?: boolean;
}

/** A process group lets one signal end a job with all that it has started. Windows has none. */
const GROUPS = process.platform !== 'win32';
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Runs Node programs at once, and prints each one's output whole when it ends. The first to fail
 * ends the others, and is the one that the error names.
 */
export async function sideBySide(jobs: Job[], print = console.log): Promise<void> {
  const started = performance.now();
  const running = new Set<ChildProcess>();
  let failure: string | undefined;

  function stopAll(reason: string): void {
    failure ??= reason;
    for (const { pid } of running) if (pid) process.kill(GROUPS ? -pid : pid);
    running.clear();
  }

  async function run({ name, args, longest }: Job): Promise<void> {
    const child = spawn(process.execPath, args, {
      detached: GROUPS,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    running.add(child);
    child.on('exit', () => running.delete(child));
    if (!longest && child.pid) setPriority(child.pid, constants.priority.PRIORITY_LOW);
    let output = '';
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding('utf8').on('data', (text: string) => (output += text));

    const [status] = (await once(child, 'close')) as [number | null];
    if (failure) return;
    const seconds = Math.round((performance.now() - started) / 1000);
    print(`${output}-- ${name}: ${status === 0 ? 'passed' : 'FAILED'} after ${seconds} s`);
    if (status !== 0) stopAll(`${name} failed.`);
  }

  const onSignal = (signal: string) => stopAll(`Stopped by ${signal}.`);
  for (const signal of SIGNALS) process.on(signal, onSignal);
  await Promise.all(jobs.map(run));
  for (const signal of SIGNALS) process.off(signal, onSignal);
  if (failure) throw new Error(failure);
}
