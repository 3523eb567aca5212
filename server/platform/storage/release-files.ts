import { setImmediate as nextTurn } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

let collectGarbage: (() => void) | undefined;

/**
 * Call it before moving or deleting a SQLite file that has been closed. libsql keeps the file open
 * until its statements are collected, and has no way to ask. Windows will not move an open file.
 */
export async function releaseClosedFiles(): Promise<void> {
  if (!collectGarbage) {
    setFlagsFromString('--expose-gc');
    collectGarbage = runInNewContext('gc') as () => void;
  }
  await nextTurn();
  collectGarbage();
  // Native objects are finalised on a later turn.
  await nextTurn();
}
