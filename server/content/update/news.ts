import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { SanityClient } from '@sanity/client';
import { buildDir } from '../../platform/paths';
import type { Outline } from '../fingerprints';
import { readLedger } from '../ledger';
import { survey } from './survey';

/** The build writes it, so that a start need not load the seed. */
export const OUTLINE_FILE: string = join(buildDir, 'cli', 'seed-outline.json');

export async function builtOutline(): Promise<Outline[]> {
  return JSON.parse(await readFile(OUTLINE_FILE, 'utf8')) as Outline[];
}

/**
 * What `seed --update` would find, in a sentence. Nothing if it would find nothing, or if the
 * dataset shows no ledger: it was never seeded, or is read without a token.
 */
export async function seedNews(
  client: SanityClient,
  outlines: Outline[],
): Promise<string | undefined> {
  const ledger = await readLedger(client);
  if (!ledger) return undefined;
  const { standings } = await survey(client, ledger, outlines);
  const behind = standings.filter((standing) => standing.state === 'behind');
  const held = behind.filter(({ holds }) => holds.length > 0).length;
  const counts = Object.entries({
    'to add': standings.filter(({ state }) => state === 'new').length,
    'to update': behind.length - held,
    'for staff to decide on': held,
  }).filter(([, count]) => count > 0);
  if (counts.length === 0) return undefined;
  const found = counts.map(([words, count]) => `${count} ${words}`).join(', ');
  return `This version has newer starting content (${found}). To see it, run: ermc content seed --update --dry-run`;
}
