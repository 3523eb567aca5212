import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { SanityClient } from '@sanity/client';
import sharp from 'sharp';
import { ermc } from './command';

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
  return ermc(cwd, settings, 'content', ...args);
}
