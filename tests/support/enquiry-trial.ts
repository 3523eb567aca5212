import assert from 'node:assert/strict';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { stamp } from '../../domain/time/clock';
import { migrateRecords } from '../../server/ops/backup/formats';
import { openRecords } from '../../server/platform/storage/records';
import { readBatch } from '../../server/records/enquiries/inbox/search';
import type { Store } from '../../server/records/enquiries/tables';
import { readEnquiryRows } from './enquiry-rows';
import { accept, answerWith, startMailApi, type Answer } from './mail-api';
import { copySeeded, startSite } from './site';
import { DESK } from './staff';

export interface Trial {
  enquiries: number;
  /** The site is killed after this many have been answered. */
  killedAfter: number[];
  /** Whether hangs, back-off and a dead process's claims are sat out, as they are in use. */
  realTime: boolean;
}

const CLIENTS = 20;
/** The mail API never takes these, so they must end up before staff. */
export const POISONED = ['No. 7', 'No. 40'];

const truthy = answerWith(200, 'true');
const reset: Answer = (response) => response.socket?.resetAndDestroy();
const hang: Answer = () => undefined;
const FAULTS = [answerWith(500), accept, reset, accept, truthy, accept];

/** Fails in turn in every way. `taken` holds the messages that it has accepted. */
async function startFailingApi(withHangs: boolean) {
  // One hang in a round, since each takes up a sender for a minute.
  const round = withHangs ? [hang, ...Array<Answer[]>(12).fill(FAULTS).flat()] : FAULTS;
  const tries = new Map<string, number>();
  const taken = new Set<string>();
  const api = await startMailApi();
  api.answer = (response, mail) => {
    const { messsage = '' } = mail.body;
    const tried = tries.get(messsage) ?? 0;
    tries.set(messsage, tried + 1);
    // A third try goes through, or the trial would sit out minutes of back-off.
    const inTurn = (tried < 2 && round[api.received.length % round.length]) || accept;
    const answer = POISONED.includes(messsage) ? truthy : inTurn;
    if (answer === accept) taken.add(messsage);
    answer(response, mail);
  };
  return { api, taken };
}

/**
 * Sends enquiries to a site whose mail API fails and which is killed meanwhile. It throws if one is
 * stored twice, or mailed after its delivery was recorded.
 */
export async function tryToLoseEnquiries({ enquiries, killedAfter, realTime }: Trial) {
  const dataDir = await mkdtemp(join(tmpdir(), 'ermc-trial-'));
  await copySeeded(dataDir);
  const records = await openRecords({ dataDir });
  // A file with no tables, beside content, would be refused as emptied.
  await migrateRecords(records);
  const store = records as Store;
  const { api, taken } = await startFailingApi(realTime);
  const start = () =>
    startSite({
      DATA_DIR: dataDir,
      MAIL_API_URL: api.url,
      ENQUIRY_TO: 'desk@firm.example',
      ENQUIRY_RATE_LIMIT: String(enquiries),
    });
  let site = start();
  let logs = '';

  /** For each enquiry seen recorded as delivered, how many requests the API had had by then. */
  const recordedBy = new Map<string, number>();
  async function look() {
    const rows = await readEnquiryRows(store);
    for (const { id, delivery } of rows) {
      if (delivery === 'delivered' && !recordedBy.has(id)) recordedBy.set(id, api.received.length);
    }
    return rows;
  }

  async function makeDue(claim: 'is' | 'is not') {
    if (realTime) return;
    const waiting = store.updateTable('outbox').where('state', '=', 'waiting');
    await waiting.where('claim', claim, null).set({ due_at: stamp() }).execute();
  }

  const answered: string[] = [];
  async function killAndRestart(dying: typeof site) {
    await (await dying).remove();
    logs += (await dying).output();
    const promised = [...answered];
    const onDisk = new Set((await look()).map(({ message }) => message));
    assert.deepEqual(
      promised.filter((message) => !onDisk.has(message)),
      [],
      'Lost in the kill',
    );
    await makeDue('is not');
    return start();
  }

  /** Like a visitor, it sends again when the line drops, not knowing whether the first arrived. */
  async function enquire(messsage: string) {
    const body = new URLSearchParams({ name: 'Kavitha', email: 'k@plant.example', messsage });
    let answer: { result: string } | undefined;
    while (!answer) {
      answer = await fetch(`${(await site).url}/api/enquiry`, { method: 'POST', body })
        .then((response) => response.json() as Promise<typeof answer>)
        .catch(() => undefined);
    }
    assert.equal(answer.result, 'sent');
    if (killedAfter.includes(answered.push(messsage))) site = killAndRestart(site);
  }

  try {
    const toSend = Array.from({ length: enquiries }, (_, index) => `No. ${index}`).values();
    const client = async () => {
      for (const message of toSend) await enquire(message);
    };
    await Promise.all(Array.from({ length: CLIENTS }, client));
    while ((await look()).some(({ delivery }) => delivery === 'waiting')) {
      await makeDue('is');
      await sleep(100);
    }

    const rows = await look();
    assert.deepEqual(rows.map(({ message }) => message).sort(), answered.sort());
    const idOf = new Map(rows.map(({ id, message }) => [message, id]));
    api.received.forEach(({ headers, body: { messsage = '' } }, index) => {
      const id = idOf.get(messsage) ?? '';
      assert.equal(headers['idempotency-key'], id);
      assert.ok(index < (recordedBy.get(id) ?? Infinity), 'Sent after its success was recorded');
    });

    const { rows: unsent } = await readBatch(store, DESK, { unsent: true }, enquiries);
    const shown = new Set(unsent.map(({ message }) => message));
    return {
      stored: rows.length,
      /** Those that staff see as not mailed. */
      unsent: rows.filter(({ message }) => shown.has(message)),
      /** Neither taken by the mail API nor shown to staff. */
      lost: answered.filter((message) => !taken.has(message) && !shown.has(message)),
      logs: logs + (await site).output(),
    };
  } finally {
    await site.then(
      (running) => running.remove(),
      () => undefined,
    );
    await Promise.all([api.close(), store.destroy()]);
    await rm(dataDir, { recursive: true, force: true });
  }
}
