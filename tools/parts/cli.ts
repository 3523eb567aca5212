import { rm } from 'node:fs/promises';
import { build as bundle } from 'esbuild';

const entryPoints = {
  main: 'server/ops/cli/main.ts',
  'daily-backup': 'server/ops/backup/daily-child.ts',
  'draft-checker': 'server/content/schedule/checker-child.ts',
  pictures: 'server/pictures.ts',
};

export const sources: string[] = Object.values(entryPoints);

export async function build(): Promise<void> {
  await rm('build/cli', { recursive: true, force: true });
  await bundle({
    entryPoints,
    outdir: 'build/cli',
    bundle: true,
    splitting: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    target: 'node20',
  });
}
