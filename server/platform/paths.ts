import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** This file runs from server/ in development and from inside build/ once bundled. */
function findPackageRoot(folder: string): string {
  if (existsSync(join(folder, 'bin', 'ermc.js'))) return folder;
  if (dirname(folder) === folder) throw new Error('bin/ermc.js is missing from the package.');
  return findPackageRoot(dirname(folder));
}

export const packageRoot: string = findPackageRoot(dirname(fileURLToPath(import.meta.url)));
export const buildDir: string = join(packageRoot, 'build');
export const seedAssetsDir: string = join(packageRoot, 'seed', 'assets');
