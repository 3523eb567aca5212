import type { SanityClient } from '@sanity/client';
import { pino } from 'pino';
import { describe, expect, it, onTestFinished } from 'vitest';
import { signOffOf, standingOf } from '../../domain/compliance/rules/sign-off';
import { addDays, todayInIndia } from '../../domain/time/days';
import { datasetForTest } from '../../tests/support/dataset';
import { withFirmNames } from './firm-names';
import { keepingSignOffs, stampOnWrite, stampStoredSignOffs, startStamping } from './sign-offs';

const log = pino({ level: 'silent' });
const signOff = { by: 'The chemist', on: '2026-01-05' };
const LIMIT = 'cases[0].conditions[0].limit';

const rule = (limit = 10, _id = 'rule') => ({
  _id,
  _type: 'obligation',
  cases: [{ _key: 'a', conditions: [{ _key: 'b', _type: 'waterCondition', limit }] }],
  dueDates: [{ _key: 'c', day: 30, month: 6 }],
  signOff,
});

function handsOn(client: SanityClient) {
  const read = async (id = 'rule') => (await client.getDocument(id))!;
  return {
    client,
    read,
    set: (fields: Record<string, unknown>, id = 'rule') => client.patch(id).set(fields).commit(),
    standing: async (id?: string, today = todayInIndia()) => standingOf(await read(id), today),
  };
}

describe('in the embedded dataset', () => {
  async function signedRule() {
    const { client } = await datasetForTest({ amend: stampOnWrite });
    await client.create(rule());
    return handsOn(client);
  }

  it('a sign-off outlasts an extension, lapses with a limit, and holds again if that is put back', async () => {
    const { set } = await signedRule();
    expect(signOffOf(await set({ 'dueDates[0].extension': { year: 2027 } }))).toEqual({
      state: 'signed',
      words: 'Signed off by The chemist on 5 January 2026',
    });
    const lapsed = signOffOf(await set({ [LIMIT]: 15 }));
    expect(lapsed.state).toBe('lapsed');
    expect(lapsed.words).not.toContain('chemist');
    expect(signOffOf(await set({ [LIMIT]: 10 })).state).toBe('signed');
  });

  it.each([
    ['a whole sign-off', { signOff: { by: 'The director', on: '2026-02-01' } }],
    ['the same one', { signOff }],
    ['the date alone', { 'signOff.on': '2026-02-01' }],
    ['the same date', { 'signOff.by': 'The director', 'signOff.on': signOff.on }],
    ['a new one with a change', { 'signOff.on': '2026-02-01', [LIMIT]: 20 }],
  ])('writing %s signs it again, until the next change', async (_, fields) => {
    const { set, standing } = await signedRule();
    await set({ [LIMIT]: 15 });
    await set(fields);
    expect(await standing()).toBe('signed');
    await set({ [LIMIT]: 25 });
    expect(await standing()).toBe('lapsed');
  });

  it('nothing else revives it', async () => {
    const { client, read, set, standing } = await signedRule();
    const steps = [
      () => set({ [LIMIT]: 15, signOff }),
      () => client.createOrReplace(rule(15)),
      () => client.patch('rule').unset(['signOff.stamp']).commit(),
      async () => set({ signOff: (await read()).signOff }),
      () => set({ 'signOff.by': 'The chief chemist' }),
      () => client.createOrReplace(rule(20)),
      () => set({ [LIMIT]: 25, signOff: { ...signOff, by: 'The Chemist' } }),
      () =>
        client
          .patch('rule')
          .unset(['signOff.by'])
          .commit()
          .then(() => client.createOrReplace(rule(30))),
      () => client.createOrReplace({ ...rule(15), signOff: { by: 'Another', on: '2025-01-01' } }),
    ];
    for (const step of steps) {
      await step();
      expect(await standing(), String(step)).toBe('lapsed');
    }
  });

  it('a version from before stamps is signed only if it is what was signed', async () => {
    const { client, standing } = await signedRule();
    await client.createOrReplace(rule(5, 'drafts.rule'));
    expect(await standing('drafts.rule')).toBe('lapsed');
    await client.createOrReplace(rule(10, 'drafts.rule'));
    await client.action({
      actionType: 'sanity.action.document.publish',
      draftId: 'drafts.rule',
      publishedId: 'rule',
    });
    expect(await standing()).toBe('signed');
  });

  it('a copy is not signed until somebody signs it', async () => {
    const { client, set } = await signedRule();
    const copy = await client.create({ ...(await set({ signOff })), _id: 'copy' });
    expect(signOffOf(copy).state).toBe('none');
    expect(signOffOf(await set({ 'signOff.on': signOff.on }, 'copy')).state).toBe('signed');
  });

  it('a new document with a name and a date but no stamp is a new sign-off', async () => {
    const { client } = await signedRule();
    expect(signOffOf(await client.create(rule(10, 'copy'))).state).toBe('signed');
  });

  it('a date that has not come does not count, even once it has', async () => {
    const { client, set, standing } = await signedRule();
    const on = addDays(todayInIndia(), 2);
    await set({ 'signOff.on': on });
    expect([await standing(), await standing('rule', on)]).toEqual(['early', 'early']);
    await client.createOrReplace(rule());
    expect(await standing()).toBe('signed');
  });

  it('the writer gets one result, at the revision that is stored', async () => {
    const { client, read } = await signedRule();
    const done = await client.mutate([{ patch: { id: 'rule', set: { signOff } } }], {
      returnDocuments: false,
      returnFirst: false,
    });
    expect(done.results).toHaveLength(1);
    expect((await read())._rev).toBe(done.transactionId);
  });

  it("filling in the firm's name neither lapses a sign-off nor revives one", async () => {
    const { set } = await signedRule();
    const documents = [
      await set({ summary: 'Ask {brand}.', 'signOff.on': '2026-02-01' }),
      await set({ [LIMIT]: 15 }),
    ];
    const filled = await withFirmNames(documents, () => ({ brand: 'Acme' }));
    expect(filled.map((each) => [each.summary, signOffOf(each).state])).toEqual([
      ['Ask Acme.', 'signed'],
      ['Ask Acme.', 'lapsed'],
    ]);
  });
});

it('a start stamps the sign-offs stored without one, once, and a changed draft is not covered', async () => {
  const { client, read, set, standing } = handsOn((await datasetForTest()).client);
  await client.create(rule(15, 'drafts.rule'));
  await client.create(rule());
  await client.create({ ...rule(10, 'half'), signOff: { on: signOff.on } });

  await stampStoredSignOffs(client, log);
  const stamped = await read();
  await stampStoredSignOffs(client, log);

  expect(await read()).toEqual(stamped);
  expect([await standing(), await standing('drafts.rule')]).toEqual(['signed', 'lapsed']);
  await set({ [LIMIT]: 15 });
  expect(await standing()).toBe('lapsed');
});

it('in hosted Sanity, a command lapses a sign-off that no site has stamped', async () => {
  const { client, standing } = handsOn((await datasetForTest()).client);
  await client.create(rule());
  await keepingSignOffs(client, () => client.createOrReplace(rule(15)));
  expect(await standing()).toBe('lapsed');
});

it('in hosted Sanity, a sign-off is stamped once the site hears of it', async () => {
  const { client, set, standing } = handsOn((await datasetForTest()).client);
  let changed = () => {};
  const job = startStamping(client, { onChange: (listener) => (changed = listener) }, log);
  onTestFinished(() => job.stop());
  async function heard(write: Promise<unknown>) {
    await write;
    await job.idle();
    changed();
    await job.idle();
    return standing();
  }

  expect(await heard(client.create(rule()))).toBe('signed');
  expect(await heard(client.createOrReplace(rule(15)))).toBe('lapsed');
  expect(await heard(set({ 'signOff.on': '2026-02-01' }))).toBe('signed');
  expect(await heard(set({ [LIMIT]: 20 }))).toBe('lapsed');
});
