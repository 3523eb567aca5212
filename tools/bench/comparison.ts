import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { resolve, join } from 'node:path';
import { createInterface } from 'node:readline';
import type { SanityClient } from '@sanity/client';
import { clientOf, TOKEN } from '../../tests/support/site';

export const PAGES = {
  home: '/',
  service: '/services/consent-management',
  contact: '/contact',
  checker: '/compliance-check',
};
export const THROTTLINGS = ['simulated', 'applied'] as const;

export type PageName = keyof typeof PAGES;
export type Throttling = (typeof THROTTLINGS)[number];

/** What the command line chose for the parts that measure pages. */
export interface Comparison {
  pages: PageName[];
  throttling: Throttling[];
  release?: string;
}

export interface Served {
  url: string;
  pid: number;
  client: SanityClient;
}

export type Start = (root: string, settings?: Record<string, string>) => Promise<Served>;

async function serve(
  root: string,
  settings: object,
  cleanUps: (() => Promise<void>)[],
): Promise<Served> {
  const cwd = await mkdtemp(join(tmpdir(), 'ermc-bench-'));
  const child = spawn(process.execPath, [resolve(root, 'bin/ermc.js'), 'start'], {
    cwd,
    env: { NODE_ENV: 'production', PORT: '0', SANITY_API_TOKEN: TOKEN, ...settings },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(child, 'close');
  cleanUps.push(async () => {
    child.kill('SIGKILL');
    await closed;
    await rm(cwd, { recursive: true, force: true });
  });

  const url = await new Promise<string>((found, failed) => {
    createInterface(child.stdout).on('line', (line) => {
      const address = /^Site: +(\S+)/.exec(line)?.[1];
      if (address) found(address);
    });
    child.on('close', () => failed(new Error(`The site in ${root} ended before it served.`)));
  });
  return { url, pid: child.pid as number, client: clientOf(url) };
}

/**
 * Lends `measure` a way to start the build in any folder, and ends each one afterwards. All start
 * alike, with their own seed and default settings, so that no test set-up favours one of them.
 */
export async function* withSites<Result>(
  measure: (start: Start) => AsyncGenerator<Result>,
): AsyncGenerator<Result> {
  const cleanUps: (() => Promise<void>)[] = [];
  try {
    yield* measure((root, settings = {}) => serve(root, settings, cleanUps));
  } finally {
    await Promise.all(cleanUps.map((cleanUp) => cleanUp()));
  }
}
