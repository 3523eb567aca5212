import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import type { SanityClient } from '@sanity/client';
import sharp from 'sharp';

export function testimonial(_id: string, fields: object = {}) {
  return {
    _id,
    _type: 'testimonial',
    subject: 'On time',
    text: 'Filed.',
    author: 'Plant head',
    ...fields,
  };
}

export function service(_id: string, fields: object = {}) {
  const slug = { _type: 'slug', current: _id };
  return { _id, _type: 'service', title: 'Audit', subtitle: 'A check.', slug, ...fields };
}

export const ndjson = (...documents: unknown[]) =>
  documents.map((document) => `${JSON.stringify(document)}\n`).join('');

export const png = (background = 'green') =>
  sharp({ create: { width: 8, height: 6, channels: 3, background } })
    .png()
    .toBuffer();

/** Every id with its revision: equal before and after only if nothing was written. */
export const revisions = (client: SanityClient) =>
  client.fetch('*{_id, _rev}', {}, { perspective: 'raw' });

export async function scratchFolder() {
  const dir = await mkdtemp(join(tmpdir(), 'ermc-content-'));
  return {
    dir,
    async save(name: string, data: string | Buffer) {
      const path = join(dir, name);
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, data);
      return path;
    },
    remove: () => rm(dir, { recursive: true, force: true }),
  };
}

export type Scratch = Awaited<ReturnType<typeof scratchFolder>>;

/** Runs the built `ermc content` in a folder, with only the settings given. */
export function ermcContent(cwd: string, settings: Record<string, string>, ...args: string[]) {
  return new Promise<{ status: unknown; stdout: string; stderr: string }>((done) => {
    const command = [resolve('bin/ermc.js'), 'content', ...args];
    execFile(
      process.execPath,
      command,
      { cwd, env: settings as NodeJS.ProcessEnv },
      (error, stdout, stderr) => done({ status: error ? error.code : 0, stdout, stderr }),
    );
  });
}
