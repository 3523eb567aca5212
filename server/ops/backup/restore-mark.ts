import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../../platform/refusal';

/** It is there while a restore swaps the old data for the new. */
export const restoreMark = (dataDir: string): string => join(dataDir, 'restore-under-way');

export function refuseHalfRestored(dataDir: string): void {
  if (!existsSync(restoreMark(dataDir))) return;
  throw new Refusal(`A restore into ${dataDir} has not finished. Run it again with --force.`);
}
