import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { median, type Figure } from './figure';

/** From typing `npm start` to having the home page. */
async function timeStart(dataDir: string): Promise<number> {
  const started = performance.now();
  const npm = spawn(process.execPath, [process.env.npm_execpath ?? '', 'start'], {
    env: { ...process.env, PORT: '0', DATA_DIR: dataDir },
    stdio: ['ignore', 'pipe', 'ignore'],
    // In a process group of its own, so that stopping it reaches the server under npm's shell.
    detached: true,
  });
  const closed = once(npm, 'close');
  for await (const line of createInterface(npm.stdout)) {
    const url = /^Site: +(\S+)/.exec(line)?.[1];
    if (!url || !npm.pid) continue;
    await (await fetch(url)).text();
    const took = performance.now() - started;
    process.kill(-npm.pid);
    await closed;
    return took;
  }
  throw new Error('npm start ended before it served a page.');
}

export async function* benchStart(rounds: number): AsyncGenerator<Figure> {
  const dataDir = await mkdtemp(join(tmpdir(), 'ermc-bench-'));
  try {
    yield {
      name: 'npm start on a new data folder, to the first page',
      value: await timeStart(dataDir),
      unit: 'ms',
    };
    const times: number[] = [];
    while (times.length < rounds) times.push(await timeStart(dataDir));
    yield {
      name: 'A second npm start, to the first page',
      value: median(times),
      unit: 'ms',
      atMost: 3000,
    };
  } finally {
    await rm(dataDir, { recursive: true });
  }
}
