import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { packageRoot } from '../../server/platform/paths';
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

async function timeImport(count: number): Promise<number> {
  const folder = await mkdtemp(join(tmpdir(), 'ermc-bench-'));
  try {
    const lines = Array.from({ length: count }, (_, place) => JSON.stringify(documentAt(place)));
    await writeFile(join(folder, 'data.ndjson'), lines.join('\n'));
    const command = [join(packageRoot, 'bin', 'ermc.js'), 'content', 'import', 'data.ndjson'];

    const started = performance.now();
    // With no settings and a folder of its own, it cannot touch a real dataset.
    const { stdout } = await promisify(execFile)(process.execPath, command, {
      cwd: folder,
      env: { NODE_ENV: 'production' },
    });
    const took = performance.now() - started;
    if (!stdout.includes(`${count} added`)) throw new Error(`The import fell short: ${stdout}`);
    return took;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** How `ermc content import`, into an empty embedded dataset, grows with the file. */
export async function* benchImport(): AsyncGenerator<Figure> {
  const oneMs = await timeImport(1);
  const smallMs = await timeImport(1000);
  const largeMs = await timeImport(10_000);
  yield { name: 'Import of 10,000 documents', value: largeMs, unit: 'ms' };
  yield { name: 'Import of 10,000 over 1,000', value: largeMs / smallMs, atMost: 12 };
  yield {
    name: "The same, less the command's fixed cost",
    value: (largeMs - oneMs) / (smallMs - oneMs),
  };
}
