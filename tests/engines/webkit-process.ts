import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect } from '@playwright/test';
import { freePorts } from '../support/nginx';

export interface WebKitProcess {
  /** Where it speaks WebDriver. */
  url: string;
  stop(): Promise<void>;
}

/** Starts WebKitGTK's driver on a display and in a home of its own. */
export async function startWebKitDriver(): Promise<WebKitProcess> {
  const home = await mkdtemp(join(tmpdir(), 'ermc-webkit-'));
  const running: { child: ChildProcess; closed: Promise<unknown> }[] = [];
  const keep = <Child extends ChildProcess>(child: Child) => {
    running.push({ child, closed: once(child, 'close') });
    return child;
  };
  // A browser ends when its display does. It shares the driver's output, so 'close' waits for it.
  async function stop() {
    for (const { child } of running) child.kill();
    await Promise.all(running.map(({ closed }) => closed));
    await rm(home, { recursive: true, force: true });
  }

  try {
    const settings = join(home, '.config', 'gtk-3.0');
    await mkdir(settings, { recursive: true });
    await writeFile(join(settings, 'settings.ini'), '[Settings]\ngtk-enable-animations=false\n');

    const screen = ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1400x1000x24'];
    const xvfb = keep(spawn('Xvfb', screen, { stdio: ['ignore', 'pipe', 'ignore'] }));
    const display = await createInterface(xvfb.stdout)[Symbol.asyncIterator]().next();
    if (display.done) throw new Error('Xvfb ended before it opened a display.');

    const [port] = await freePorts(1);
    keep(
      spawn('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], {
        stdio: ['ignore', 'pipe', 'ignore'],
        env: {
          PATH: process.env.PATH,
          HOME: home,
          DISPLAY: `:${display.value}`,
          LANG: 'C.UTF-8',
          NO_AT_BRIDGE: '1',
          // There is no graphics card, and imitating one is slow.
          WEBKIT_DISABLE_COMPOSITING_MODE: '1',
        } as unknown as NodeJS.ProcessEnv,
      }),
    ).stdout.resume();
    const url = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${url}/status`)).toPass({ intervals: [50], timeout: 60_000 });
    return { url, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
