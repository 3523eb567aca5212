import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { packageRoot } from '../../server/platform/paths';
import { wordPressExport, type WrittenItem } from '../../tests/support/wordpress';
import type { Figure } from './figure';

/** Nine testimonials to each service, which has a slug to compare and a reference to follow. */
function documentAt(place: number): object {
  const _id = `bench-${place}`;
  if (place % 10 !== 9) {
    const text = 'They filed the application and answered each query in the same week.';
    return { _id, _type: 'testimonial', subject: `Consent ${place}`, text, author: 'Plant head' };
  }
  return {
    _id,
    _type: 'service',
    title: `Service ${place}`,
    subtitle: 'Prepared, filed and followed through.',
    slug: { _type: 'slug', current: _id },
    related: [{ _type: 'reference', _ref: 'bench-9' }],
  };
}

/** About 600 words, with a heading, a list, a table, a link to another post, and tags. */
function postAt(place: number): WrittenItem {
  const sentence = 'The Board reads the <strong>last report</strong> before it renews a consent. ';
  const parts = [
    ...Array<string>(6).fill(sentence.repeat(9)),
    '<h2>What to file</h2><ul><li>Form V</li><li>The fee</li></ul>',
    '<table><tr><th>Form</th><th>Due</th></tr><tr><td>V</td><td>30 September</td></tr></table>',
    `See <a href="/?p=${Math.max(place, 1)}">the last post</a>. [contact-form-7 id="1"]`,
  ];
  const topic = `topic-${place % 30}`;
  return { id: place + 1, content: parts.join('\n\n'), terms: [['post_tag', topic, topic]] };
}

interface Source {
  name: string;
  file: string;
  /** The larger of the two sizes, of which the smaller is a tenth. */
  count: number;
  write: (count: number) => string;
  /** What the command prints when all have arrived. */
  outcome: (count: number) => string;
}

const SOURCES: Source[] = [
  {
    name: 'documents',
    file: 'data.ndjson',
    count: 10_000,
    write: (length) =>
      Array.from({ length }, (_, place) => JSON.stringify(documentAt(place))).join('\n'),
    outcome: (count) => `${count} added`,
  },
  {
    name: 'WordPress posts',
    file: 'export.xml',
    count: 1000,
    write: (length) => wordPressExport(Array.from({ length }, (_, place) => postAt(place))),
    outcome: (count) => `New: ${count} article`,
  },
];

async function timeImport({ file, write, outcome }: Source, count: number): Promise<number> {
  const folder = await mkdtemp(join(tmpdir(), 'ermc-bench-'));
  try {
    await writeFile(join(folder, file), write(count));
    const command = [join(packageRoot, 'bin', 'ermc.js'), 'content', 'import', file];

    const started = performance.now();
    // With no settings and a folder of its own, it cannot touch a real dataset.
    const { stdout } = await promisify(execFile)(process.execPath, command, {
      cwd: folder,
      env: { NODE_ENV: 'production' },
    });
    const took = performance.now() - started;
    if (!stdout.includes(outcome(count))) throw new Error(`The import fell short: ${stdout}`);
    return took;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** How `ermc content import`, into an empty embedded dataset, grows with the file. */
export async function* benchImport(): AsyncGenerator<Figure> {
  for (const source of SOURCES) {
    const { name, count } = source;
    const oneMs = await timeImport(source, 1);
    const smallMs = await timeImport(source, count / 10);
    const largeMs = await timeImport(source, count);
    const [large, small] = [count, count / 10].map((size) => size.toLocaleString('en-IN'));
    yield { name: `Import of ${large} ${name}`, value: largeMs, unit: 'ms' };
    yield { name: `Import of ${large} over ${small}`, value: largeMs / smallMs, atMost: 12 };
    yield {
      name: "The same, less the command's fixed cost",
      value: (largeMs - oneMs) / (smallMs - oneMs),
    };
  }
}
