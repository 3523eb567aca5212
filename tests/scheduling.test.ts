import { expect, it, onTestFinished } from 'vitest';
import { openRecords } from '../server/platform/storage/records';
import { openStaff } from '../server/records/staff';
import { ermcContent, scratchFolder } from './support/content';
import { ADMIN, startSite, TOKEN } from './support/site';
import { startSmtpServer } from './support/smtp';
import { EDITOR, join } from './support/staff';

const EVENTUALLY = { timeout: 30_000 };
const PLACES = ['/insights', '/insights/feed.xml', '/sitemap.xml', '/search?q=embargo'];

it('a script’s schedules show nothing early, outlast a stop, and mail editors a failure', async () => {
  const smtp = await startSmtpServer();
  const first = await startSite({ SMTP_URL: smtp.url });
  onTestFinished(() => first.remove());
  const { client, dataDir } = first;
  const records = await openRecords({ dataDir });
  await join(await openStaff(records), EDITOR, 'consultant');
  await records.destroy();
  const seeded = await client.fetch('*[_type == "article"][0]');
  const article = (id: string, title?: string) =>
    client.create({ ...seeded, _id: `drafts.${id}`, title, slug: { _type: 'slug', current: id } });
  const change = (id: string, at: string) => ({
    ...{ _id: `schedule.${id}`, _type: 'scheduledChange' },
    ...{ documentId: `drafts.${id}`, action: 'publish', at },
  });
  const showing = async (url: string) => {
    const pages = await Promise.all(PLACES.map(async (path) => (await fetch(url + path)).text()));
    return PLACES.filter((_, place) => pages[place]!.includes('/insights/embargoed'));
  };

  await article('embargoed', 'Under embargo');
  await article('untitled');
  await client.create(change('embargoed', '2999-01-01T09:00:00+05:30'));
  await client.create(change('untitled', '2020-01-01T09:00:00+05:30'));
  await expect.poll(() => smtp.received, EVENTUALLY).toHaveLength(1);
  expect(smtp.received[0]).toMatchObject({
    recipients: [ADMIN.email],
    text: expect.stringMatching(/1 January 2020 at 9:00 am, India time\.\s+.*Title: Required/),
    html: expect.stringContaining('Environmental Resources Management Corporation'),
  });
  expect((await fetch(`${first.url}/insights/untitled`)).status).toBe(404);
  expect(await showing(first.url)).toEqual([]);

  await first.stop();
  const scratch = await scratchFolder();
  onTestFinished(() => scratch.remove());
  const due = JSON.stringify(change('embargoed', '2020-01-01T03:30:00Z'));
  const file = await scratch.save('due.ndjson', due);
  const settings = { DATA_DIR: dataDir, SANITY_API_TOKEN: TOKEN };
  const imported = await ermcContent(scratch.dir, settings, 'import', file, '--replace');
  expect(imported).toMatchObject({ status: 0 });

  const second = await startSite({ DATA_DIR: dataDir, SMTP_URL: smtp.url });
  onTestFinished(() => second.remove());
  await expect.poll(() => showing(second.url), EVENTUALLY).toEqual(PLACES);
  expect(smtp.received).toHaveLength(1);
});

it('a published page keeps its address when a draft of another claims it', async () => {
  const site = await startSite();
  onTestFinished(() => site.remove());
  const { client } = site;
  const original = await client.fetch('*[_type == "article"][0]');
  const due = { _type: 'scheduledChange', action: 'publish', at: '2020-01-01T09:00:00+05:30' };
  await client
    .transaction()
    .create({ ...original, _id: 'drafts.copy', title: 'The copy' })
    .create({ ...original, _id: `drafts.${original._id}`, title: 'The second edition' })
    .create({ ...due, _id: 'schedule.copy', documentId: 'copy' })
    .create({ ...due, _id: 'schedule.original', documentId: original._id })
    .commit();

  await expect
    .poll(() => client.fetch('*[_type == "scheduledChange"]{_id, failure}'), EVENTUALLY)
    .toMatchObject([
      { _id: 'schedule.copy', failure: { reason: expect.stringMatching(/Address/) } },
    ]);
  const page = await fetch(`${site.url}/insights/${original.slug.current}`);
  expect(await page.text()).toContain('The second edition');
});
