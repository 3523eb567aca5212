import type { SanityDocument } from '@sanity/client';
import { meanProcessor, medianWait, requestCold, WARM_UP, type Cost } from './cost';
import { PAGES, withSites, type Comparison, type Served } from './comparison';
import type { Figure } from './figure';
import { getRelease } from './release';
import { mustHaveProc } from './resident';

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

export function benchUncached(rounds: number, chosen: Comparison): AsyncGenerator<Figure> {
  mustHaveProc();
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
