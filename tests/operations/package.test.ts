import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { build } from 'esbuild';
import { describe, expect, it } from 'vitest';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));

/** The packages that the built server asks Node for, at start or later. */
async function importedPackages(): Promise<string[]> {
  const entryPoints = ['build/cli', 'build/site/server'].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.js'))
      .map((name) => join(folder, name)),
  );
  const options = { bundle: true, write: false, metafile: true, splitting: true } as const;
  const { metafile } = await build({
    ...options,
    entryPoints,
    outdir: 'unused',
    format: 'esm',
    platform: 'node',
    packages: 'external',
    logLevel: 'error',
  });
  const imports = Object.values(metafile.inputs).flatMap((input) => input.imports);
  const names = imports
    .filter(({ external, path }) => external && !isBuiltin(path) && !path.startsWith('<'))
    .map(({ path }) => /^(@[^/]+\/)?[^/]+/.exec(path)![0]);
  return [...new Set(names)];
}

describe('the package', () => {
  it('depends on all that its build imports', async () => {
    const imported = await importedPackages();
    expect(imported).toEqual(expect.arrayContaining(['express', 'react-dom']));
    expect(imported.filter((name) => !(name in dependencies))).toEqual([]);
  });

  it('brings no build tool with it, directly or through another package', () => {
    const tool =
      /node_modules\/(vite|esbuild|rollup|tsx|typescript|terser|sanity|@babel\/core|@remix-run\/dev)$/;
    const tools = Object.keys(packages).filter((path) => tool.test(path));
    expect(tools).not.toEqual([]);
    expect(tools.filter((path) => !packages[path].dev && !packages[path].devOptional)).toEqual([]);
  });

  // Node 20 and 22 come with npm 10, whose `ci` refuses a lock in which fdir's optional peer
  // resolves to picomatch 2. npm 11 writes such a lock unless our devDependencies name picomatch 4.
  it('has a lock file that npm 10 accepts', () => {
    expect(packages['node_modules/picomatch'].version).toMatch(/^4\./);
  });
});
