/** Builds each part whose sources have changed, or only the parts named: `npm run build -- site`. */
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { fingerprint } from './fingerprint';
import { precompress } from './precompress';
import { runTool } from './run-tool';

interface Part {
  sources: string[];
  build(): Promise<void>;
}

const PARTS: Record<string, Part> = {
  site: {
    sources: [
      'app',
      'public',
      'domain',
      'schemas',
      'remix.config.js',
      'vite.config.ts',
      'tools/shared-chunks.ts',
      'tools/subset-fonts.ts',
    ],
    async build() {
      await runTool('@remix-run/dev', ['vite:build', '--logLevel', 'warn'], {
        NODE_ENV: 'production',
      });
      await precompress('build/site/client');
    },
  },
  validator: {
    sources: ['domain', 'schemas', 'studio/validator.ts', 'tools/build-validator.ts'],
    build: async () => (await import('./build-validator')).buildValidator(),
  },
  studio: {
    sources: ['studio', 'domain', 'schemas'],
    async build() {
      await runTool('vite', ['build', 'studio', '--logLevel', 'warn'], { NODE_ENV: 'production' });
      await precompress('build/studio');
    },
  },
  cli: {
    sources: ['server', 'domain', 'schemas', 'seed', 'package.json'],
    async build() {
      const { build } = await import('esbuild');
      await rm('build/cli', { recursive: true, force: true });
      await build({
        entryPoints: {
          main: 'server/ops/cli/main.ts',
          'daily-backup': 'server/ops/backup/daily-child.ts',
        },
        outdir: 'build/cli',
        bundle: true,
        splitting: true,
        packages: 'external',
        platform: 'node',
        format: 'esm',
        target: 'node20',
      });
    },
  },
};

async function buildIfStale(name: string, part: Part): Promise<void> {
  const stamp = `build/.${name}.stamp`;
  const sources = await fingerprint([...part.sources, 'package-lock.json', 'tools/build.ts']);
  if (sources === (await readFile(stamp, 'utf8').catch(() => ''))) return;

  console.log(`Building the ${name}…`);
  await rm(stamp, { force: true });
  await part.build();
  await mkdir('build', { recursive: true });
  await writeFile(stamp, sources);
}

const named = process.argv.slice(2);
const unknown = named.find((name) => !(name in PARTS));
if (unknown) throw new Error(`No part is called ${unknown}. Try: ${Object.keys(PARTS).join(', ')}`);

const wanted = Object.entries(PARTS).filter(([name]) => named.length === 0 || named.includes(name));
await Promise.all(wanted.map(([name, part]) => buildIfStale(name, part)));
