/** Builds each part whose sources have changed, or only the parts named: `npm run build -- site`. */
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { fingerprint } from './fingerprint';
import * as cli from './parts/cli';
import * as site from './parts/site';
import * as studio from './parts/studio';
import * as validator from './parts/validator';

interface Part {
  /** Where its build starts. What they import need not be listed. */
  sources: string[];
  build(): Promise<void>;
}

/** Each is named after its file in parts/, which counts among its sources. */
const PARTS: Record<string, Part> = { site, validator, studio, cli };

async function buildIfStale(name: string, part: Part): Promise<void> {
  const stamp = `build/.${name}.stamp`;
  const sources = await fingerprint([...part.sources, `tools/parts/${name}.ts`]);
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
