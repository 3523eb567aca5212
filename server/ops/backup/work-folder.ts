import { rmSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { constants } from 'node:os';
import { join } from 'node:path';
import { releaseClosedFiles } from '../../platform/storage/release-files';

const PREFIX = 'ermc-unfinished-';
const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

export const isWorkFolder = (name: string): boolean => name.startsWith(PREFIX);

/**
 * Lends a private folder inside `parent`, so that what is made there can be renamed into place.
 * It holds personal data, so Ctrl+C removes it too.
 */
export async function withWorkFolder<Result>(
  parent: string,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(parent, PREFIX));
  const remove = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  const stop = (signal: NodeJS.Signals): never => process.exit(128 + constants.signals[signal]);
  process.on('exit', remove);
  for (const signal of SIGNALS) process.on(signal, stop);
  try {
    return await work(folder);
  } finally {
    await releaseClosedFiles();
    remove();
    process.off('exit', remove);
    for (const signal of SIGNALS) process.off(signal, stop);
  }
}
