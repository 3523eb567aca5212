import type { SanityClient } from '@sanity/client';
import { beforeEach, expect, test } from 'vitest';
import { isSignedOff, stampOf } from '../../../domain/compliance/rules/sign-off';
import { seedDocuments } from '../../../seed';
import { datasetForTest } from '../../../tests/support/dataset';
import { seedAsReleased } from '../../../tests/support/released-seed';
import { loadStudioValidator } from '../../content/check/studio-validator';
import type { ContentDocument } from '../../content/document';
import { updateDataset, type UpdateOptions } from '../../content/update/update';
import { reportOf } from './seed-report';

const { schema } = await loadStudioValidator();
const [VEHICLES, GROUNDWATER] = ['obligation-epr-vehicles', 'obligation-groundwater-noc'];
const OVERLAP = 'staff have changed this too';

let client: SanityClient;
beforeEach(async () => {
  ({ client } = await datasetForTest());
  await seedAsReleased(client);
}, 60_000);

const edit = (id: string, set: object) => client.patch(id).set(set).commit();
const stored = async (id: string) => (await client.getDocument(id))!;

/** Updates one of the release's documents from today's seed. */
async function report(id: string, options: Partial<UpdateOptions> = {}): Promise<string> {
  const seed = (seedDocuments as ContentDocument[]).filter(({ _id }) => _id === id);
  const update = await updateDataset(client, seed, { assetsDir: 'seed/assets', ...options });
  return reportOf(update, schema, options.dryRun ?? false).join('\n');
}

test("staff's heading is neither listed nor lost when the text beside it is taken", async () => {
  const { checker } = await edit('featurePages', { 'checker.heading': 'Our heading' });
  const list = await report('featurePages');
  expect(list).toContain(`Yours: ${checker.text.slice(0, 20)}`);
  expect(list).not.toMatch(new RegExp(`Our heading|${OVERLAP}`));
  await report('featurePages', { take: ['featurePages'] });
  const taken = (await stored('featurePages')).checker;
  expect(taken).toMatchObject({ heading: 'Our heading', image: checker.image });
  expect(taken.text).not.toBe(checker.text);
});

test('an extension is neither listed nor lost when a new due date is taken', async () => {
  const extension = { year: 2027, until: '2027-08-31', href: 'https://example.com/notice' };
  await edit(VEHICLES, { 'dueDates[0].extension': extension });
  expect(await report(VEHICLES)).not.toMatch(new RegExp(`2027|${OVERLAP}`));
  await report(VEHICLES, { take: [VEHICLES] });
  expect((await stored(VEHICLES)).dueDates).toMatchObject([{ month: 6, extension }, { month: 4 }]);
});

test("a draft's change to a list is shown as the draft's, and as what would be lost", async () => {
  await client.create({ ...(await stored(GROUNDWATER)), _id: `drafts.${GROUNDWATER}` });
  await edit(`drafts.${GROUNDWATER}`, { 'cases[0].conditions[0].limit': 77 });
  const list = await report(GROUNDWATER);
  expect(list.split(OVERLAP)).toHaveLength(2);
  expect(list).toMatch(
    /Cases \(in the draft\): staff .* replaces all .*\n +Cases › no\. 1 .*\n +Yours: 77\n +Starting content: 10/,
  );
});

test('the list, a dry run and the taking each say whose sign-off lapses', async () => {
  const on = '2026-01-05';
  const stamp = stampOf(await stored(VEHICLES), on, on);
  await edit(VEHICLES, { signOff: { by: 'A. Rao', on, stamp } });
  const take = [VEHICLES];
  expect(await report(VEHICLES)).toContain('sign-off by A. Rao will lapse');
  expect(await report(VEHICLES, { take, dryRun: true })).toContain('A. Rao will lapse');
  expect(await report(VEHICLES, { take })).toContain('A. Rao has lapsed');
  expect(isSignedOff(await stored(VEHICLES))).toBe(false);
});

test('sample offices are not offered to a site of its own, nor is any real id suggested', async () => {
  await edit('siteSettings', { name: 'Ours' });
  expect(await report('siteSettings')).toMatch(/Head office[^]*--take ID\n/);
  await edit('siteSettings', { sample: false });
  const offered = await report('siteSettings', { dryRun: true });
  expect(offered).toContain('Privacy notice');
  expect(offered).not.toContain('Head office');
  await report('siteSettings', { take: ['siteSettings'] });
  expect(await stored('siteSettings')).not.toHaveProperty('offices');
});
