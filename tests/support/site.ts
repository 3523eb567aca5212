import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdtemp, readdir, readFile, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient, type SanityClient } from '@sanity/client';
import { todayInIndia } from '../../domain/time/days';
import {
  datasetFolder,
  FolderInUse,
  lockDataFolder,
  type FolderLock,
} from '../../server/platform/storage/data-folder';
import { samplePaths } from './pages';

const SEEDED = '.cache/seeded';

export const TOKEN = 'test-token';
export const ADMIN = { email: 'admin@example.com', password: 'correct horse battery staple' };

/** A client for the embedded dataset of a site that was started with `TOKEN`. */
export function clientOf(url: string): SanityClient {
  return createClient({
    projectId: 'local',
    dataset: 'production',
    apiHost: `${url}/cms`,
    useProjectHostname: false,
    useCdn: false,
    apiVersion: '2025-02-19',
    token: TOKEN,
  });
}

export interface RunningSite {
  url: string;
  dataDir: string;
  pid: number;
  /** Reads and writes the dataset through the public port, with the token. */
  client: SanityClient;
  /** Everything that it has printed. */
  output(): string;
  /** Ends the process, and keeps its data. Resolves to the exit status. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
  /** Ends the process, and removes its data. */
  remove(): Promise<void>;
}

/**
 * Starts the production build as an operator would, on a free port, on a copy of the seeded
 * dataset unless DATA_DIR names a folder. It sees none of this machine's settings.
 */
export async function startSite(settings: Record<string, string> = {}): Promise<RunningSite> {
  const folder = await mkdtemp(join(tmpdir(), 'ermc-site-'));
  const dataDir = settings.DATA_DIR ?? join(folder, 'data');
  if (!settings.DATA_DIR && !settings.SANITY_PROJECT_ID) await copySeeded(dataDir);
  const child = spawn(process.execPath, [resolve('bin/ermc.js'), 'start'], {
    cwd: folder,
    env: {
      PORT: '0',
      SANITY_API_TOKEN: TOKEN,
      ADMIN_EMAIL: ADMIN.email,
      ADMIN_PASSWORD: ADMIN.password,
      ...settings,
    } as unknown as NodeJS.ProcessEnv,
  });
  const exited = once(child, 'close');

  let output = '';
  const url = await new Promise<string>((found, failed) => {
    const read = (chunk: Buffer) => {
      output += chunk;
      const address = /listening on (\S+)\)|^Site: +(\S+)\n/m.exec(output);
      if (address) found(address[1] ?? address[2]!);
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    void exited.then(([status]) => failed(new Error(`Exit status ${status}: ${output}`)));
  });

  async function stop(signal: NodeJS.Signals = 'SIGTERM') {
    child.kill(signal);
    return (await exited)[0] as number | null;
  }

  return {
    url,
    dataDir,
    pid: child.pid as number,
    client: clientOf(url),
    output: () => output,
    stop,
    async remove() {
      await stop('SIGKILL');
      await rm(folder, { recursive: true, force: true });
    },
  };
}

/** Names all that a seeded dataset is made from: the build, the seed's pictures and the day. */
async function seedKey(): Promise<string> {
  const hash = createHash('sha1').update(todayInIndia());
  for (const part of ['cli', 'site']) hash.update(await readFile(`build/.${part}.stamp`));
  const assets = await readdir('seed/assets', { recursive: true, withFileTypes: true });
  for (const file of assets.filter((entry) => entry.isFile()))
    hash.update(await readFile(join(file.parentPath, file.name)));
  return `build-${hash.digest('hex')}`;
}

async function lockSeeded(): Promise<FolderLock> {
  for (;;) {
    try {
      return lockDataFolder(SEEDED);
    } catch (error) {
      if (!(error instanceof FolderInUse)) throw error;
      await sleep(100);
    }
  }
}

/** Lets a site seed itself and render every page, so that the pictures for those are made too. */
async function seed(kept: string): Promise<void> {
  const earlier = (await readdir(SEEDED)).filter((name) => name.startsWith('build-'));
  for (const name of earlier) await rm(join(SEEDED, name), { recursive: true });
  const site = await startSite({ DATA_DIR: resolve(`${kept}.part`) });
  try {
    for (const path of await samplePaths(site.url)) await (await fetch(site.url + path)).text();
    if ((await site.stop()) !== 0) throw new Error(`Seeding failed: ${site.output()}`);
  } finally {
    await site.remove();
  }
  await rename(site.dataDir, kept);
}

async function seedOnce(): Promise<string> {
  const kept = join(SEEDED, await seedKey());
  if (existsSync(kept)) return kept;
  const lock = await lockSeeded();
  try {
    if (!existsSync(kept)) await seed(kept);
  } finally {
    lock.release();
  }
  return kept;
}

let seeded: Promise<string> | undefined;

/** Puts the starting content in a data folder. The first process to ask after a build seeds it. */
export async function copySeeded(dataDir: string): Promise<void> {
  const from = await (seeded ??= seedOnce());
  await cp(datasetFolder(from), datasetFolder(dataDir), { recursive: true });
}

/** Vitest's global set-up, so that no test spends its time limit on the seeding. */
export async function setup(): Promise<void> {
  await seedOnce();
}
