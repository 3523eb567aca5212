import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { sampleFiles, seededSamples, type SeededSamples } from '../../schemas/checklist/samples';
import { seedAssetsDir } from '../platform/paths';
import { loadSeed } from './seed';

async function hashOf(file: string): Promise<string> {
  return createHash('sha1')
    .update(await readFile(join(seedAssetsDir, file)))
    .digest('hex');
}

/** What the launch checklist knows a sample by, once staff have turned its switch off. */
export async function loadSeededSamples(): Promise<SeededSamples> {
  const seed = await loadSeed();
  const { own, films } = sampleFiles(seed);
  return {
    ...seededSamples(seed),
    hashes: await Promise.all(own.map(hashOf)),
    filmHashes: await Promise.all(films.map(hashOf)),
  };
}
