import { rm, writeFile } from 'node:fs/promises';
import { build as bundle, type BuildOptions } from 'esbuild';

const entryPoints = {
  main: 'server/ops/cli/main.ts',
  'daily-backup': 'server/ops/backup/daily-child.ts',
  'draft-checker': 'server/content/schedule/checker-child.ts',
  pictures: 'server/pictures.ts',
};

export const sources: string[] = [...Object.values(entryPoints), 'seed/assets'];

export const bundling: BuildOptions = {
  entryPoints,
  bundle: true,
  splitting: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  target: 'node20',
};

/** Imported late, because every `npm start` loads this file and few of them build. */
async function writeSeedOutline(): Promise<void> {
  const { outlineOf, seedHashes } = await import('../../server/content/fingerprints');
  const { OUTLINE_FILE } = await import('../../server/content/update/news');
  const seed = await (await import('../../server/content/seed')).loadSeed();
  const outlines = outlineOf(seed, await seedHashes(seed, 'seed/assets'));
  await writeFile(OUTLINE_FILE, JSON.stringify(outlines));
}

export async function build(): Promise<void> {
  await rm('build/cli', { recursive: true, force: true });
  await bundle({ ...bundling, outdir: 'build/cli' });
  await writeSeedOutline();
}
