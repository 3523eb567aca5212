import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import type { SanityDocument } from '@sanity/client';
import { PAGES, withSites, type Comparison, type Served } from './comparison';
import { median, type Figure } from './figure';
import { getRelease } from './release';

/** Requests that are not counted, while V8 compiles the code that the page uses. */
const WARM_UP = 10;
const TICK_MS = 10;
const GROWING = [
  'page',
  'service',
  'testimonial',
  'counter',
  'obligation',
  'article',
  'project',
  'opening',
];

async function growTenfold({ client }: Served): Promise<void> {
  const documents = await client.fetch<SanityDocument<{ slug?: { current: string } }>[]>(
    '*[_type in $types]',
    { types: GROWING },
  );
  const copies = Array.from({ length: 9 }, (_, copy) =>
    documents.map(({ _id, slug, ...fields }) => ({
      create: {
        ...fields,
        _id: `${_id}-${copy}`,
        ...(slug && { slug: { current: `${slug.current}-${copy}` } }),
      },
    })),
  );
  await client.mutate(copies.flat());
}

/** The user and system time of every thread of a process. Linux counts it in ticks. */
function processorMs({ pid }: Served): number {
  const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
  const [user, system] = stat
    .slice(stat.lastIndexOf(')') + 2)
    .split(' ')
    .slice(11);
  return (Number(user) + Number(system)) * TICK_MS;
}

/** Waits out what a server goes on doing after it has answered, so that it counts where it belongs. */
async function processorMsAtRest(site: Served): Promise<number> {
  for (;;) {
    const used = processorMs(site);
    await setTimeout(2 * TICK_MS);
    if (processorMs(site) === used) return used;
  }
}

interface Cost {
  waitMs: number;
  processorMs: number;
}

/** The first request after a publish, which finds neither the page nor its queries cached. */
async function requestCold(site: Served, path: string): Promise<Cost> {
  await site.client
    .patch('siteSettings')
    .set({ brand: `ERMC ${Date.now()}` })
    .commit();
  const before = await processorMsAtRest(site);
  const started = performance.now();
  const response = await fetch(site.url + path, { headers: { 'Accept-Encoding': 'br' } });
  await response.arrayBuffer();
  const waitMs = performance.now() - started;
  if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
  return { waitMs, processorMs: (await processorMsAtRest(site)) - before };
}

const medianWait = (costs: Cost[]) => median(costs.map(({ waitMs }) => waitMs));

/** A mean, because a tick is too coarse for one request, and collecting garbage is part of the cost. */
const meanProcessor = (costs: Cost[]) =>
  costs.reduce((sum, cost) => sum + cost.processorMs, 0) / costs.length;

export function benchUncached(rounds: number, chosen: Comparison): AsyncGenerator<Figure> {
  if (process.platform !== 'linux') throw new Error('This part reads /proc, so it needs Linux.');
  return withSites(async function* (start) {
    const release = await start(await getRelease(chosen.release));
    const [seeded, grown] = [await start('.'), await start('.')];
    await growTenfold(grown);

    for (const path of chosen.pages.map((page) => PAGES[page])) {
      const [before, small, large]: [Cost[], Cost[], Cost[]] = [[], [], []];
      for (let request = 0; request < WARM_UP + rounds * 20; request++) {
        before.push(await requestCold(release, path));
        small.push(await requestCold(seeded, path));
        large.push(await requestCold(grown, path));
      }
      for (const costs of [before, small, large]) costs.splice(0, WARM_UP);

      yield { name: `Uncached ${path}`, value: medianWait(small), unit: 'ms' };
      yield {
        name: `Uncached ${path}, processor time over the release's`,
        value: meanProcessor(small) / meanProcessor(before),
        atMost: 0.7,
        notes: [
          `${meanProcessor(small).toFixed(1)} ms against ${meanProcessor(before).toFixed(1)} ms`,
        ],
      };
      yield {
        name: `Uncached ${path}, ten times the content`,
        value: medianWait(large) / medianWait(small),
        unit: 'times',
        atMost: 2,
      };
    }
  });
}
