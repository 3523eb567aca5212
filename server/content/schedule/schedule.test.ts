import { pino } from 'pino';
import { expect, it, onTestFinished, vi } from 'vitest';
import { service } from '../../../tests/support/content';
import { datasetForTest, folderForTest } from '../../../tests/support/dataset';
import { startFaultyApi } from '../../../tests/support/faulty-api';
import { clientFor } from '../connect';
import { openContent } from '../source';
import { openChecker } from './checker';
import { startSchedule } from './schedule';

const EVENTUALLY = { timeout: 30_000 };
const log = pino({ level: 'silent' });
const change = (_id: string, action: string, at: string) => ({
  ...{ _id, _type: 'scheduledChange' },
  ...{ documentId: 'a', action, at },
});

/** A dataset that is reached as hosted Sanity is, through a proxy that counts and fails requests. */
async function hosted(...documents: { _id: string; _type: string }[]) {
  const { client, apiHost, token } = await datasetForTest();
  await client.mutate(documents.map((create) => ({ create })));
  const api = await startFaultyApi(apiHost);
  onTestFinished(api.close);
  const sanity = { hosted: true, projectId: 'local', dataset: 'production', token };
  const connection = { client: clientFor({ ...sanity, apiHost: api.apiHost }) };

  async function startInstance() {
    const content = await openContent(connection, { sanity, dataDir: await folderForTest() }, log);
    const job = startSchedule({ connection, content, log, times: { look: 20, again: 20 } });
    onTestFinished(() => job.stop().then(() => content.close()));
    return { job, titles: () => content.fetch('*[_type == "service"].title') };
  }
  return { client, api, connection, startInstance };
}

it('two instances catch up in order and once, and both show the result', async () => {
  const { client, startInstance } = await hosted(
    service('a', { title: 'Old' }),
    service('a', { _id: 'drafts.a', title: 'New' }),
    // As text, these times sort the other way round.
    change('schedule.last', 'publish', '2020-01-01T05:00:00Z'),
    change('first', 'unpublish', '2020-01-01T09:00:00+05:30'),
  );
  const instances = await Promise.all([startInstance(), startInstance()]);
  for (const { titles } of instances) await expect.poll(titles, EVENTUALLY).toEqual(['New']);

  expect(await client.fetch('*._id')).toEqual(['a']);
  const { events } = await client.request({ uri: '/data/history/production/events/documents/a' });
  expect(events.a.filter(({ type }) => type === 'publishDocumentVersion')).toHaveLength(1);
});

it('waiting costs hosted Sanity no request', async () => {
  const { api, startInstance } = await hosted(
    service('a'),
    change('s', 'unpublish', '2999-01-01T00:00Z'),
  );
  const { job, titles } = await startInstance();
  for (let looks = 0; looks < 20; looks++) {
    job.wake();
    await job.idle();
  }
  expect(api.requests.filter((url) => url.includes('scheduledChange')).length).toBeLessThan(3);
  expect(api.requests.filter((url) => !url.includes('/query/'))).toEqual([]);
  expect(await titles()).toEqual(['Audit']);
});

it('a dataset that fails delays a change, and does not end it', async () => {
  const { api, startInstance } = await hosted(
    service('a'),
    change('s', 'unpublish', '2020-01-01T00:00Z'),
  );
  api.failWith('503', /mutate/);
  const { titles } = await startInstance();
  await vi.waitUntil(() => api.requests.some((url) => url.includes('mutate')), EVENTUALLY);
  api.failWith(undefined);
  await expect.poll(titles, EVENTUALLY).toEqual([]);
});

it("a draft is checked by the Studio's rules, and not blamed for a query that fails", async () => {
  const { api, connection } = await hosted(service('taken'));
  const checker = openChecker(connection.client, new AbortController().signal);
  onTestFinished(() => checker.close());
  const page = {
    ...service('drafts.p', { _type: 'page', slug: { _type: 'slug', current: 'p' } }),
    sections: [{ _type: 'banner', _key: 'k' }],
  };

  expect(await checker.errorsIn(page)).toContain('Sections › Banner › Heading: Required');
  expect(await checker.errorsIn({ ...service('taken'), _id: 'drafts.a' })).toEqual([
    expect.stringMatching(/^Address: .*already/),
  ]);
  expect(await checker.errorsIn({ ...service('a'), _id: 'drafts.a' })).toEqual([]);
  api.failWith('503', /versionOf/);
  await expect(checker.errorsIn({ ...service('a'), _id: 'drafts.a' })).rejects.toThrow(
    'could not be checked',
  );
});
