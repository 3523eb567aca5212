import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createClient, type SanityClient } from '@sanity/client';

export const TOKEN = 'test-token';
export const ADMIN = { email: 'admin@example.com', password: 'correct horse battery staple' };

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
 * Starts the production build as an operator would, on a free port, in a new folder unless
 * DATA_DIR names one. It sees none of this machine's settings.
 */
export async function startSite(settings: Record<string, string> = {}): Promise<RunningSite> {
  const folder = await mkdtemp(join(tmpdir(), 'ermc-site-'));
  const dataDir = settings.DATA_DIR ?? join(folder, 'data');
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
    client: createClient({
      projectId: 'local',
      dataset: 'production',
      apiHost: `${url}/cms`,
      useProjectHostname: false,
      useCdn: false,
      apiVersion: '2025-02-19',
      token: TOKEN,
    }),
    output: () => output,
    stop,
    async remove() {
      await stop('SIGKILL');
      await rm(folder, { recursive: true, force: true });
    },
  };
}
