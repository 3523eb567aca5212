import { execSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { sep } from 'node:path';
import { build } from 'esbuild';
import semver from 'semver';
import { describe, expect, it } from 'vitest';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => `${folder}/${name.replaceAll(sep, '/')}`)
    .filter((path) => statSync(path).isFile());

/** Where Node would find a package, from another's place in the lock file. */
function locate(name: string, from: string): string | undefined {
  const path = `${from && `${from}/`}node_modules/${name}`;
  if (path in packages) return path;
  return from
    ? locate(name, from.slice(0, Math.max(0, from.lastIndexOf('/node_modules/'))))
    : undefined;
}

/** All that another project gets by installing ours. npm adds no peer that is optional. */
function installedWithUs(): string[] {
  const found = new Set(['']);
  for (const from of found) {
    const {
      dependencies,
      optionalDependencies,
      peerDependencies = {},
      peerDependenciesMeta,
    } = packages[from];
    const peers = Object.keys(peerDependencies).filter(
      (name) => !peerDependenciesMeta?.[name]?.optional,
    );
    for (const name of [...Object.keys({ ...dependencies, ...optionalDependencies }), ...peers])
      found.add(locate(name, from) ?? '');
  }
  return [...found];
}

/** The packages that the built server asks Node for, at start or later. */
async function importedPackages(): Promise<string[]> {
  const entryPoints = ['build/cli', 'build/site/server']
    .flatMap(filesIn)
    .filter((path) => path.endsWith('.js'));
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

// These read the build and the lock file. `npm run test:package` installs the package and uses it.
describe('the package', () => {
  it('depends on all that its build imports', async () => {
    const imported = await importedPackages();
    expect(imported).toEqual(expect.arrayContaining(['express', 'react-dom']));
    expect(imported.filter((name) => !(name in dependencies))).toEqual([]);
  });

  it('brings no build tool with it, directly or through another package', () => {
    const tool =
      /node_modules\/(vite|esbuild|rollup|tsx|typescript|terser|sanity|@babel\/core|@remix-run\/dev)$/;
    const installed = installedWithUs();
    expect(installed).toContain('node_modules/@remix-run/router');
    expect(installed.filter((path) => tool.test(path))).toEqual([]);
  });

  it('packs every file that the built site reads, and no data, setting or test', () => {
    const listing = execSync('npm pack --dry-run --ignore-scripts --json', { stdio: 'pipe' });
    const [{ files }] = JSON.parse(listing.toString());
    const packed: string[] = files.map(({ path }: { path: string }) => path);
    const needed = [
      'bin/ermc.js',
      'build/validator.js',
      ...['build/cli', 'build/site', 'build/studio', 'seed/assets'].flatMap(filesIn),
    ];
    expect(needed.filter((path) => !packed.includes(path))).toEqual([]);
    expect(packed.filter((path) => /^(data\/|tests\/|\.env$)/.test(path))).toEqual([]);
  });

  // Node 20 and 22 come with npm 10, whose `ci` refuses a lock in which fdir's optional peer
  // resolves to picomatch 2. npm 11 writes such a lock unless our devDependencies name picomatch 4.
  it('has a lock file in which every range is met, those of optional peers too', () => {
    const unmet = Object.keys(packages).flatMap((from) =>
      Object.entries<string>({ ...packages[from].peerDependencies, ...packages[from].dependencies })
        .map(([name, range]) => ({
          from,
          name,
          range,
          version: packages[locate(name, from)!]?.version,
        }))
        .filter(
          ({ range, version }) =>
            version && semver.validRange(range) && !semver.satisfies(version, range),
        ),
    );
    expect(unmet).toEqual([]);
  });
});
