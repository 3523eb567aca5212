import { mkdir, writeFile } from 'node:fs/promises';
import { basename, dirname, parse } from 'node:path';
import { PIECES } from './pieces';

const names = process.argv.slice(2);
const pieces = Object.entries(PIECES);

/** `hero.jpg` names one file, `hero` every file of that name, and a folder all that it holds. */
const answersTo = (path: string, name: string): boolean =>
  [path, parse(path).base, parse(path).name, basename(dirname(path))].includes(name);

const unknown = names.filter((name) => !pieces.some(([path]) => answersTo(path, name)));
if (unknown.length > 0) {
  const known = pieces.map(([path]) => parse(path).base);
  console.error(`No piece is called ${unknown.join(' or ')}. There are: ${known.join(', ')}.`);
  process.exit(1);
}

for (const [path, draw] of pieces) {
  if (names.length > 0 && !names.some((name) => answersTo(path, name))) continue;
  const drawing = await draw();
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, drawing);
  console.log(`${path} ${(Buffer.byteLength(drawing) / 1000).toFixed(1)} kB`);
}
