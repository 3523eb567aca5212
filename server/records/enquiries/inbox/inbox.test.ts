import { expect, it } from 'vitest';
import {
  anApplication,
  anEnquiry,
  eventually,
  insertEnquiries,
  openTestEnquiries,
  skipAhead,
  startTestMailApi,
} from '../../../../tests/support/enquiries';
import { describeOnBothDatabases } from '../../../../tests/support/records';
import { DESK } from '../../../../tests/support/staff';
import { claimDue, recordSetback } from '../../../mail/queue';
import { stamp } from '../../../../domain/time/clock';
import type { Filter } from './search';

describeOnBothDatabases('the inbox', (database) => {
  it('pages through everything once, newest first, even when times are equal', async () => {
    const { inbox, store } = await openTestEnquiries(await database());
    const times = Array.from({ length: 130 }, (_, index) => stamp(Date.now() - (index % 3) * 1e6));
    await insertEnquiries(
      store,
      times.map((at) => ({ at })),
    );

    const seen = [];
    let start;
    do {
      const page = await inbox.page({}, start);
      expect(page.counts).toEqual({ new: 100, spam: 0, mine: 0, overdue: 0, unassigned: 100 });
      seen.push(...page.entries);
      start = page.next;
    } while (start);
    expect(new Set(seen.map(({ id }) => id)).size).toBe(130);
    expect(seen.map(({ receivedAt }) => receivedAt)).toEqual(times.sort().reverse());
  });

  it('stores a note once however often it is tried, and again when it is written again', async () => {
    const { enquiries, inbox, rows } = await openTestEnquiries(await database());
    await enquiries.receive(anEnquiry());
    const [{ id }] = await rows();

    await Promise.all([1, 2, 3].map(() => inbox.addNote(id, 'No answer', '0')));
    expect((await inbox.find(id))?.notes).toHaveLength(1);

    await inbox.addNote(id, 'No answer, so I wrote', '0');
    await enquiries.inboxOf({ ...DESK, name: 'Owner' }).addNote(id, 'No answer', '0');
    await inbox.addNote(id, 'No answer', '3');
    expect((await inbox.find(id))?.notes).toHaveLength(4);
  });

  it('searches and filters', async () => {
    const { enquiries, inbox, rows } = await openTestEnquiries(await database());
    const other = { number: '', city: '', message: 'Hello' };
    await enquiries.receive(anEnquiry({ service: 'ESG' }));
    await enquiries.receive(anEnquiry({ ...other, name: 'D’Souza', subject: '100% ZLD' }));
    await enquiries.receive(anEnquiry({ ...other, name: 'Robot', service: 'EPR', trap: 'x' }));
    await enquiries.receiveApplication({ ...anApplication(), ...other, name: 'Kavitha' });
    const { id } = (await rows()).find(({ name }) => name === 'D’Souza')!;
    await inbox.addNote(id, 'Quoted for the Boiler');
    await inbox.change(id, { wanted: { status: 'won' } });

    const names = async (filter: Filter) =>
      (await inbox.page(filter)).entries.map(({ name }) => name).sort();
    expect(await names({})).toEqual(['D’Souza', 'Kavitha', 'प्रिया शर्मा']);
    for (const words of ['शर्मा', 'march PUNE', '+91-9876-543-210', '43210', '०९८७६५४३२१०']) {
      expect(await names({ words }), words).toEqual(['प्रिया शर्मा']);
    }
    for (const words of ["d'souza", '%', 'boiler']) {
      expect(await names({ words }), words).toEqual(['D’Souza']);
    }
    expect(await names({ words: "_\0' or 1=1 --" })).toEqual([]);
    expect(await names({ words: 'robot' })).toEqual(['Robot']);
    expect(await names({ status: 'spam' })).toEqual(['Robot']);
    expect(await names({ status: 'won' })).toEqual(['D’Souza']);
    expect(await names({ kind: 'application' })).toEqual(['Kavitha']);
    expect(await names({ service: 'ESG' })).toEqual(['प्रिया शर्मा']);
    expect((await inbox.page({})).services).toEqual(['EPR', 'ESG']);
  });

  it('mails a suspect once staff say that it is not spam, and not before', async () => {
    const api = await startTestMailApi();
    const { enquiries, inbox, rows } = await openTestEnquiries(await database(), {
      MAIL_API_URL: api.url,
    });
    await enquiries.receive(anEnquiry({ trap: 'x' }));
    const [{ id }] = await rows();
    await inbox.sendAgain(id);
    expect((await inbox.page({ unsent: true })).entries).toMatchObject([
      { mail: { state: 'held' } },
    ]);

    await inbox.change(id, { wanted: { status: 'new' } });
    await eventually(() => expect(api.received).toHaveLength(1));
  });

  it('sends again under the same key until it is delivered, and under a new one after', async () => {
    const api = await startTestMailApi();
    const { inbox, store, rows } = await openTestEnquiries(await database(), {
      MAIL_API_URL: api.url,
    });
    const [id] = await insertEnquiries(store, [{ mail: { state: 'stuck', refusals: 3 } }]);
    const delivered = async () => expect(await rows()).toMatchObject([{ delivery: 'delivered' }]);

    await inbox.sendStuckAgain();
    await eventually(delivered);
    await inbox.change(id, { wanted: { status: 'contacted' } });
    await delivered();
    // From a page that still showed it as not delivered.
    await inbox.sendAgain(id);
    await delivered();

    const [{ delivered_at }] = await rows();
    skipAhead(1000);
    await inbox.sendAgain(id, delivered_at);
    await eventually(delivered);
    // The second press of a double click.
    await inbox.sendAgain(id, delivered_at);
    await delivered();

    const keys = api.received.map(({ headers }) => headers['idempotency-key']);
    expect(keys).toEqual([id, expect.stringContaining(`${id}.`)]);
  });

  it('does not start a second try, or undo a hold, while a try is under way', async () => {
    const { enquiries, inbox, store, rows } = await openTestEnquiries(await database());
    await enquiries.receive(anEnquiry());
    const [claimed] = await claimDue(store, 'enquiry', 1);

    await inbox.sendAgain(claimed.id);
    expect(await claimDue(store, 'enquiry', 1)).toEqual([]);

    await inbox.change(claimed.id, { wanted: { status: 'spam' } });
    await recordSetback(store, { ...claimed, refusals: 2 }, { result: 'refused', error: 'No.' });
    expect(await rows()).toMatchObject([{ delivery: 'held' }]);
  });
});
