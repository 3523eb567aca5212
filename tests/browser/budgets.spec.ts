import { readFileSync, statSync } from 'node:fs';
import { scriptsOf, sitemapPaths } from '../support/pages';
import { expect, test, visit } from './fixtures';

const brotliBytes = (files: string[]) =>
  files.reduce((sum, file) => sum + statSync(`build/site/client${file}.br`).size, 0);

const usesLocaleData = (file: string) =>
  /\bIntl\.|\.toLocale/.test(readFileSync(`build/site/client${file}`, 'utf8'));

test('a public page hydrates with at most 100 KB of JavaScript, and without Intl', async ({
  site,
}) => {
  const opening = await site.client.fetch('*[_type == "opening"][0].slug.current');
  const project = await site.client.fetch('*[_type == "project"][0].slug.current');
  const unlisted = [
    '/enquiry',
    '/nowhere',
    '/compliance-check/result',
    `/about/career/${opening}`,
    `/projects/${project}`,
  ];
  for (const path of [...(await sitemapPaths(site.url)), ...unlisted]) {
    const scripts = scriptsOf(await (await fetch(site.url + path)).text());
    expect(scripts.length, path).toBeGreaterThan(0);
    expect(brotliBytes(scripts), path).toBeLessThanOrEqual(100_000);
    expect(scripts.filter(usesLocaleData), path).toEqual([]);
  }
});

test.describe("on Lighthouse's phone", () => {
  test.use({ viewport: { width: 412, height: 823 }, deviceScaleFactor: 1.75 });

  test('the home page takes at most 115 KB of JavaScript, and 300 KB in all, before a scroll', async ({
    page,
  }) => {
    await visit(page, '/');
    await page.getByRole('button', { name: 'Slide 1 of 3' }).waitFor();
    await page.waitForLoadState('networkidle');
    const loaded = await page.evaluate(() =>
      [
        ...performance.getEntriesByType('navigation'),
        ...performance.getEntriesByType('resource'),
      ].map((entry) => ({
        name: entry.name,
        bytes: (entry as PerformanceResourceTiming).encodedBodySize,
      })),
    );
    const total = (files: typeof loaded) => files.reduce((sum, { bytes }) => sum + bytes, 0);
    const scripts = total(loaded.filter(({ name }) => name.endsWith('.js')));
    expect(scripts).toBeGreaterThan(0);
    expect(scripts).toBeLessThanOrEqual(115_000);
    expect(total(loaded), JSON.stringify(loaded, null, 1)).toBeLessThanOrEqual(300_000);
  });
});
