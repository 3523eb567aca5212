import { randomUUID } from 'node:crypto';
import { existsSync, unwatchFile, watchFile, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const LOOK_EVERY_MS = 100;

const nudgeFile = (dataDir: string): string => join(dataDir, 'content-changed');

/** Tells a site that runs from this data folder that a command has changed the hosted dataset. */
export function nudgeSite(dataDir: string): void {
  if (existsSync(dataDir)) writeFileSync(nudgeFile(dataDir), randomUUID());
}

/** Calls back on each nudge, until the returned function is called. */
export function onNudge(dataDir: string, listener: () => void): () => void {
  // Polling, unlike fs.watch, also works on network drives and container volumes.
  const seen = ({ size }: { size: number }): void => {
    if (size > 0) listener();
  };
  watchFile(nudgeFile(dataDir), { interval: LOOK_EVERY_MS, persistent: false }, seen);
  return () => unwatchFile(nudgeFile(dataDir), seen);
}
