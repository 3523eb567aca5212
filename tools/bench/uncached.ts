import type { SanityDocument } from '@sanity/client';
import { startSite, type RunningSite } from '../../tests/support/site';
import { median, type Figure } from './figure';

const PAGES = ['/', '/services/consent-management'];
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

async function growTenfold({ client }: RunningSite): Promise<void> {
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

/** The first request after a publish, which finds neither the page nor its queries cached. */
async function timeCold({ url, client }: RunningSite, path: string): Promise<number> {
  await client
    .patch('siteSettings')
    .set({ brand: `ERMC ${Date.now()}` })
    .commit();
  const started = performance.now();
  const response = await fetch(url + path, { headers: { 'Accept-Encoding': 'br' } });
  await response.arrayBuffer();
  if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
  return performance.now() - started;
}

export async function* benchUncached(rounds: number): AsyncGenerator<Figure> {
  const [seeded, grown] = await Promise.all([startSite(), startSite()]);
  try {
    await growTenfold(grown);
    for (const path of PAGES) {
      const [small, large]: [number[], number[]] = [[], []];
      for (let request = 0; request < rounds * 20; request++) {
        small.push(await timeCold(seeded, path));
        large.push(await timeCold(grown, path));
      }
      yield { name: `Uncached ${path}`, value: median(small), unit: 'ms' };
      yield {
        name: `Uncached ${path}, ten times the content`,
        value: median(large) / median(small),
        unit: 'times',
        atMost: 2,
      };
    }
  } finally {
    await Promise.all([seeded.remove(), grown.remove()]);
  }
}
