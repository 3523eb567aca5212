import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { ermc } from '../support/command';
import { aPdf } from '../support/cv-files';
import { eventually, startTestMailApi } from '../support/enquiries';
import {
  applicationForm,
  APPLY_PATH,
  emptyPlace,
  enquiriesIn,
  enquiryForm,
  signIn,
  siteForTest,
  smallSite,
} from '../support/operations';
import { describeOnPostgres, type Engine } from '../support/records';
import { TOKEN, type RunningSite, copySeeded } from '../support/site';

// Each test runs up to five processes in turn, which a busy machine can stretch past a minute.
vi.setConfig({ testTimeout: 180_000 });

const CV = aPdf(300_000);
const PAIR = ['left', 'right'];

/** Enquiries, applications, two documents that change together, and assets that come and go. */
function startLoad({ url, client }: RunningSite) {
  const done = { enquiries: 0, applications: 0, edits: 0, uploads: 0 };
  const post = async (path: string, body: BodyInit) =>
    expect(await (await fetch(url + path, { method: 'POST', body })).json()).toMatchObject({
      result: 'sent',
    });
  const steps: Record<keyof typeof done, (n: number) => Promise<unknown>> = {
    enquiries: (n) => post('/api/enquiry', enquiryForm(`Asha ${n}`)),
    applications: (n) => post(APPLY_PATH, applicationForm(`Imran ${n}`, CV)),
    edits: (n) =>
      client.mutate(PAIR.map((_id) => ({ createOrReplace: { _id, _type: 'note', n } }))),
    async uploads(n) {
      const { _id } = await client.assets.upload('file', Buffer.from(`File ${n}`));
      if (n % 2) await client.delete(_id);
    },
  };
  let going = true;
  const running = Promise.all(
    (Object.keys(done) as (keyof typeof done)[]).map(async (kind) => {
      for (; going; done[kind]++) await steps[kind](done[kind]);
    }),
  );
  return { done, stop: () => ((going = false), running) };
}

async function roundTrip(from: Engine, to: Engine) {
  const [source, target] = [await emptyPlace(from), await emptyPlace(to)];
  const file = join(source.folder, 'my backups', 'site.tar.gz');
  await copySeeded(source.dataDir);
  const site = await siteForTest({ ...source.env, ENQUIRY_RATE_LIMIT: '1000000' });
  const oldSignIn = await signIn(site.url);

  const load = startLoad(site);
  await eventually(() => expect(Math.min(...Object.values(load.done))).toBeGreaterThan(2));
  const before = { ...load.done };
  const backup = await ermc(source.folder, source.env, 'backup', file);
  await load.stop();
  expect(backup).toMatchObject({ status: 0, stderr: '' });
  expect(load.done.edits).toBeGreaterThan(before.edits + 1);
  expect((await ermc(source.folder, source.env, 'restore', file, '--force')).stderr).toMatch(
    /in use/,
  );
  await site.stop();

  expect(await ermc(target.folder, target.env, 'restore', file)).toMatchObject({
    status: 0,
    stderr: '',
  });
  const mail = await startTestMailApi();
  const { url, client } = await siteForTest({
    ...target.env,
    ADMIN_EMAIL: '',
    ADMIN_PASSWORD: '',
    MAIL_API_URL: mail.url,
    ENQUIRY_TO: 'desk@firm.example',
  });

  const [left, right] = await client.fetch('*[_id in $ids].n', { ids: PAIR });
  expect(left).toBeGreaterThanOrEqual(before.edits - 1);
  expect(right).toBe(left);
  const history = await fetch(
    `${url}/cms/v1/data/history/production/transactions/left?excludeContent=true&limit=3`,
    {
      headers: { authorization: `Bearer ${TOKEN}` },
    },
  );
  expect((await history.text()).trim().split('\n')).toHaveLength(3);
  for (const asset of await client.fetch('*[defined(sha1hash)]{url, size}')) {
    expect((await (await fetch(asset.url)).arrayBuffer()).byteLength).toBe(asset.size);
  }

  const rows = await enquiriesIn(target);
  expect(rows.map(({ name }) => name)).toEqual(
    expect.arrayContaining([`Asha ${before.enquiries - 1}`, `Imran ${before.applications - 1}`]),
  );
  expect(
    (await fetch(`${url}/staff/inbox`, { headers: oldSignIn, redirect: 'manual' })).status,
  ).toBe(302);
  const headers = await signIn(url);
  for (const { id } of rows.filter(({ kind }) => kind === 'application')) {
    const cv = await fetch(`${url}/staff/inbox/${id}/cv`, { headers });
    expect(CV.equals(Buffer.from(await cv.arrayBuffer()))).toBe(true);
  }

  // Mail goes oldest first, so none that was restored can still be on its way after this one.
  await fetch(`${url}/api/enquiry`, { method: 'POST', body: enquiryForm('After') });
  await eventually(() => expect(mail.received.map(({ body }) => body.name)).toEqual(['After']));
  expect(new Set(rows.map(({ delivery }) => delivery))).toEqual(new Set(['stuck']));
}

it('restores all that a site under load had stored', () => roundTrip('SQLite', 'SQLite'));

describeOnPostgres('backup and restore', () => {
  it('restore all that a site under load had stored', () => roundTrip('PostgreSQL', 'PostgreSQL'));

  it('move a site from SQLite, by the steps that its refused start gives', async () => {
    const { folder, dataDir } = await smallSite('moved');
    const { databaseUrl } = await emptyPlace('PostgreSQL');
    const env = { DATA_DIR: dataDir, DATABASE_URL: databaseUrl!, PORT: '0' };
    const [{ id }] = await enquiriesIn({ dataDir });

    expect((await ermc(folder, env, 'start')).stderr).toMatch(
      /"ermc backup FILE" and "ermc restore FILE --force"/,
    );
    expect((await ermc(folder, env, 'backup', 'move.tar.gz')).stdout).toContain('from SQLite');
    expect((await ermc(folder, env, 'restore', 'move.tar.gz', '--force')).status).toBe(0);

    expect(await enquiriesIn({ dataDir, databaseUrl })).toMatchObject([{ id }]);
    expect(await enquiriesIn({ dataDir })).toEqual([]);
  });
});
