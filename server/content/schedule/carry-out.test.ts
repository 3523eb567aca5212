import { expect, it } from 'vitest';
import { readSchedule } from '../../../domain/schedule';
import { revisions, service } from '../../../tests/support/content';
import { datasetForTest } from '../../../tests/support/dataset';
import { carryOut, type Round } from './carry-out';

const PAST = '2020-01-01T09:00:00+05:30';
const moved = { slug: { _type: 'slug', current: 'new' } };

async function open(...documents: { _id: string; _type: string }[]) {
  const { client } = await datasetForTest();
  await client.mutate(documents.map((create) => ({ create })));
  const schedule = async (fields: object = {}) =>
    readSchedule(
      await client.create({
        ...{ _id: 'schedule.', _type: 'scheduledChange' },
        ...{ documentId: 'a', action: 'publish', at: PAST, ...fields },
      }),
    );
  const round = (errorsIn: Round['checker']['errorsIn'] = () => Promise.resolve([])) => ({
    client,
    checker: { errorsIn },
    at: PAST,
  });
  const ids = () => client.fetch('* | order(_id)._id');
  return { client, schedule, round, ids };
}

it('publishes as Publish does, with a redirect and strong references', async () => {
  const wish = (_ref: string, weak: boolean) => ({
    ...{ _type: 'reference', _ref, _weak: true },
    _strengthenOnPublish: { type: 'service', weak },
  });
  const { client, schedule, round, ids } = await open(
    service('a', { _createdAt: '2019-01-01T00:00:00Z' }),
    service('b'),
    service('drafts.a', { ...moved, strong: wish('b', false), weak: wish('c', true) }),
  );
  expect(await carryOut(await schedule(), round())).toEqual({ is: 'done' });

  expect(await ids()).toEqual(['a', 'b', 'redirect_services_a']);
  const { strong, weak, ...published } = (await client.getDocument('a'))!;
  expect(published).toMatchObject({ ...moved, _createdAt: '2019-01-01T00:00:00Z' });
  expect([strong, weak]).toEqual([
    { _type: 'reference', _ref: 'b' },
    { _type: 'reference', _ref: 'c', _weak: true },
  ]);
});

it('unpublishes without losing a draft, and remembers the address', async () => {
  const { client, schedule, round, ids } = await open(service('a'), service('drafts.a', moved));
  await carryOut(await schedule({ action: 'unpublish' }), round());
  expect(await ids()).toEqual(['drafts.a', 'redirect_services_a']);
  expect(await client.getDocument('drafts.a')).toMatchObject(moved);
});

it('is done by one of two instances that have both checked the draft', async () => {
  const { schedule, round } = await open(service('drafts.a'));
  const waiting = await schedule();
  let second: unknown;
  const first = await carryOut(
    waiting,
    round(async () => {
      second = await carryOut(waiting, round());
      return [];
    }),
  );
  expect([first, second]).toEqual([{ is: 'overtaken' }, { is: 'done' }]);
});

it('checks again a draft that was edited during its check', async () => {
  const { client, schedule, round } = await open(service('drafts.a'));
  const outcome = await carryOut(
    await schedule(),
    round(async ({ title }) => {
      if (!title) return ['Title: Required'];
      await client.patch('drafts.a').unset(['title']).commit();
      return [];
    }),
  );
  expect(outcome).toEqual({ is: 'failed', reason: 'The draft had errors. Title: Required.' });
  expect(await client.getDocument('a')).toBeUndefined();
});

it.each(['cancelled', 'put off'])('does nothing if it is %s during the check', async (how) => {
  const { client, schedule, round } = await open(service('drafts.a'));
  const waiting = await schedule();
  const outcome = await carryOut(
    waiting,
    round(async () => {
      if (how === 'cancelled') await client.delete(waiting.id);
      else await client.patch(waiting.id).set({ at: '2999-01-01T00:00Z' }).commit();
      return [];
    }),
  );
  expect([outcome.is, await client.getDocument('a')]).toEqual(['overtaken', undefined]);
});

it.each([
  ['publish', 'a'],
  ['unpublish', 'drafts.a'],
])('a %s that was done by hand ends with no change', async (action, id) => {
  const { client, schedule, round } = await open(service(id));
  const before = await revisions(client);
  expect(await carryOut(await schedule({ action }), round())).toEqual({ is: 'done' });
  expect(await revisions(client)).toEqual(before);
});

it.each([
  [{ documentId: 'gone' }, 'has been deleted'],
  [{ documentId: { _ref: 'a' } }, 'Its documentId'],
  [{ documentId: 'drafts.drafts.a' }, 'Its documentId'],
  [{ action: 'delete' }, 'Its action'],
  [{ at: 'Monday' }, 'Its time'],
  [{ action: 'unpublish', documentId: 'page-home' }, 'cannot be unpublished'],
  [{ action: 'unpublish', documentId: 'siteSettings' }, 'cannot be unpublished'],
  [{ action: 'unpublish', documentId: 'seed.ledger' }, 'not part of the content'],
  [{ action: 'unpublish' }, '"b" refers to it'],
  [{ documentId: 'siteSettings' }, 'an admin must publish by hand'],
])('%j changes nothing, and says why', async (fields, why) => {
  const settings = (_id: string, email: string) => ({ _id, _type: 'siteSettings', email });
  const { client, schedule, round } = await open(
    service('a'),
    service('b', { other: { _type: 'reference', _ref: 'a' } }),
    { _id: 'page-home', _type: 'page' },
    { _id: 'seed.ledger', _type: 'seed.ledger' },
    settings('siteSettings', 'office@example.com'),
    settings('drafts.siteSettings', 'other@example.com'),
  );
  const before = await revisions(client);
  const waiting = await schedule(fields);
  await carryOut(waiting, round());

  expect(readSchedule((await client.getDocument(waiting.id))!).failure?.reason).toContain(why);
  await client.delete(waiting.id);
  expect(await revisions(client)).toEqual(before);
});
