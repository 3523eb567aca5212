import { createHash } from 'node:crypto';
import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';

const NOT_BUILT_FROM = /^node_modules$|^\.|\.test\.tsx?$/;

async function filesUnder(path: string): Promise<string[]> {
  if (!(await stat(path)).isDirectory()) return [path];
  const names = (await readdir(path)).filter((name) => !NOT_BUILT_FROM.test(name)).sort();
  return (await Promise.all(names.map((name) => filesUnder(join(path, name))))).flat();
}

/** A hash of the names and contents of files and folders. Times would change with every clone. */
export async function fingerprint(paths: string[]): Promise<string> {
  const hash = createHash('sha1');
  for (const file of (await Promise.all(paths.map(filesUnder))).flat()) {
    hash.update(`${file}\0`).update(await readFile(file));
  }
  return hash.digest('hex');
}
