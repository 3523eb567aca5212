import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { datasetFolder } from '../server/platform/storage/data-folder';
import { releaseClosedFiles } from '../server/platform/storage/release-files';
import { ermc } from './support/command';
import { startDataset } from './support/dataset';
import { emptyPlace, siteForTest } from './support/operations';
import { copySeeded, TOKEN } from './support/site';

const ID = 'obligation-form-v';
const SIGNED = 'Signed off by The director on 4 January 2026';

test('a sign-off stored without a stamp holds until an import changes a date', async () => {
  const place = await emptyPlace();
  await copySeeded(place.dataDir);
  const before = await startDataset({ dir: datasetFolder(place.dataDir) });
  const stored = await before.client
    .patch(ID)
    .set({ summary: 'Ask {brand} for help.', signOff: { by: 'The director', on: '2026-01-04' } })
    .commit();
  await before.close();
  await releaseClosedFiles();

  const { url, client } = await siteForTest(place.env);
  const page = async (slug: string) =>
    (await fetch(`${url}/compliance-check/rules/${slug}`)).text();
  expect(await page('form-v')).toContain(SIGNED);

  const slug = { _type: 'slug', current: 'copy' };
  await client.create({ ...(await client.getDocument(ID))!, _id: 'copy', slug });
  expect(await page('copy')).toContain('Not yet signed off by a practitioner');

  const extension = { year: 2027, until: '2027-10-31', href: 'https://cpcb.nic.in/notice' };
  await client.patch(ID).set({ 'dueDates[0].extension': extension }).commit();
  expect(await page('form-v')).toContain(SIGNED);

  const file = join(place.folder, 'rule.ndjson');
  const dueDates = [{ ...stored.dueDates[0], day: 29 }];
  await writeFile(file, JSON.stringify({ ...stored, dueDates }));
  const settings = { ...place.env, SANITY_API_TOKEN: TOKEN };
  const imported = await ermc(place.folder, settings, 'content', 'import', file, '--replace');
  expect(imported).toMatchObject({ status: 0 });
  expect(await page('form-v')).toContain('its sign-off has lapsed');
  expect(await page('form-v')).not.toContain('The director');
});
