import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, onTestFinished } from 'vitest';
import { readBatch } from '../server/records/enquiries/inbox/search';
import type { Store } from '../server/records/enquiries/tables';
import { startTestMailApi } from './support/enquiries';
import { accept, answerWith, type Answer } from './support/mail-api';
import { createDatabase } from './support/records';
import { startSite } from './support/site';

const ENQUIRIES = 1000;
const CLIENTS = 20;
const KILLED_AFTER = [250, 600];
/** The mail API never takes these, so they must end up before staff. */
const POISONED = ['No. 7', 'No. 400'];

const truthy = answerWith(200, 'true');
const reset: Answer = (response) => response.socket!.resetAndDestroy();
const hang: Answer = () => {};
/** One hang in a round, since each takes up a sender for ten seconds. */
const ROUND = [
  hang,
  ...Array(12).fill([answerWith(500), accept, reset, accept, truthy, accept]),
].flat();

it(
  'loses none of 1,000 enquiries to a failing mail API and kill -9',
  { timeout: 300_000 },
  async () => {
    const database = await createDatabase();
    const store = database.records as Store;

    const tries = new Map<string, number>();
    const taken = new Set<string>();
    const api = await startTestMailApi((response, mail) => {
      const tried = tries.get(mail.body.messsage) ?? 0;
      tries.set(mail.body.messsage, tried + 1);
      // A third try goes through, or the test would sit out minutes of real back-off.
      const inTurn = tried < 2 ? ROUND[api.received.length % ROUND.length] : accept;
      const answer = POISONED.includes(mail.body.messsage) ? truthy : inTurn;
      if (answer === accept) taken.add(mail.body.messsage);
      answer(response, mail);
    });

    const start = () =>
      startSite({
        ...database.env,
        MAIL_API_URL: api.url,
        ENQUIRY_TO: 'desk@firm.example',
        ENQUIRY_RATE_LIMIT: String(ENQUIRIES),
      });
    let site = start();
    let logs = '';
    onTestFinished(async () => (await site).remove());

    /** For each enquiry seen recorded as delivered, how many requests the API had had by then. */
    const recordedBy = new Map<string, number>();
    async function look() {
      const rows = await store
        .selectFrom('enquiry')
        .select(['id', 'message', 'delivery'])
        .execute();
      for (const { id, delivery } of rows) {
        if (delivery === 'delivered' && !recordedBy.has(id))
          recordedBy.set(id, api.received.length);
      }
      return rows;
    }

    const succeeded: string[] = [];
    async function killAndRestart(dying: typeof site) {
      await (await dying).remove();
      logs += (await dying).output();
      const answered = [...succeeded];
      const onDisk = new Set((await look()).map(({ message }) => message));
      expect(answered.filter((message) => !onDisk.has(message))).toEqual([]);
      return start();
    }

    /** Like a visitor, it sends again when the line drops, not knowing whether the first arrived. */
    async function enquire(messsage: string) {
      const body = new URLSearchParams({ name: 'Kavitha', email: 'k@plant.example', messsage });
      for (let answer; answer?.result !== 'sent';) {
        answer = await fetch(`${(await site).url}/api/enquiry`, { method: 'POST', body })
          .then((response) => response.json())
          .catch(() => undefined);
        if (answer) expect(answer.result).toBe('sent');
      }
      if (KILLED_AFTER.includes(succeeded.push(messsage))) site = killAndRestart(site);
    }

    const toSend = Array.from({ length: ENQUIRIES }, (_, index) => `No. ${index}`).values();
    await Promise.all(
      Array.from({ length: CLIENTS }, async () => {
        for (const message of toSend) await enquire(message);
      }),
    );
    while ((await look()).some(({ delivery }) => delivery === 'waiting')) await sleep(250);

    const rows = await look();
    expect(rows.map(({ message }) => message).sort()).toEqual(succeeded.sort());
    expect(rows).toHaveLength(ENQUIRIES);

    const { rows: shownAsUnsent } = await readBatch(store, { unsent: true }, ENQUIRIES);
    const shown = shownAsUnsent.map(({ message }) => message);
    expect(shown).toEqual(expect.arrayContaining(POISONED));
    expect(succeeded.filter((message) => !taken.has(message) && !shown.includes(message))).toEqual(
      [],
    );
    expect(shownAsUnsent.filter(({ refusals }) => refusals !== 3)).toEqual([]);

    const idOf = new Map(rows.map(({ id, message }) => [message, id]));
    api.received.forEach(({ headers, body }, index) => {
      const id = idOf.get(body.messsage)!;
      expect(headers['idempotency-key']).toBe(id);
      expect(index, 'sent after its success was recorded').toBeLessThan(
        recordedBy.get(id) ?? Infinity,
      );
    });

    logs += (await site).output();
    for (const fault of [
      'answered 500',
      'connection to the mail API failed',
      'reported a failure',
    ]) {
      expect(logs).toContain(fault);
    }
    expect(logs).not.toMatch(/Kavitha|k@plant/);
  },
);
