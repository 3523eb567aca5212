import { expect, it } from 'vitest';
import type { Edit, NewDate } from '../../../domain/reminders/sites';
import { DAY } from '../../../domain/time/clock';
import { addDays } from '../../../domain/time/days';
import { openTestEnquiries, skipAhead } from '../../../tests/support/enquiries';
import { openTestTeam } from '../../../tests/support/leads';
import { describeOnBothDatabases, type TestDatabase } from '../../../tests/support/records';
import {
  aSite,
  insertSubscribers,
  openTestReminders,
  setClock,
} from '../../../tests/support/reminders';
import type { Inbox } from '../enquiries';
import type { RenewalKey } from './renewals';
import type { Store } from './tables';

const TICK = 'You may call me.';
const SERVICES = new Map([['consent-management', 'Consents']]);

const consentOn = (day: string): NewDate => ({ kind: 'consent-expiry', label: 'Consent', day });
const withDates = (...days: string[]) => [aSite({ dates: days.map(consentOn) })];

async function open(database: TestDatabase) {
  setClock('2027-02-10T15:00');
  const team = await openTestTeam(database);
  const { reminders, content } = await openTestReminders(database.records);
  return {
    ...{ ...team, reminders },
    subscribe: insertSubscribers.bind(null, database.records as Store),
    list: (period?: string, page?: number) => reminders.renewals.page({ period, page }, content),
    tap: (inbox: Inbox, key: RenewalKey) =>
      inbox.addOnce(reminders.renewals.leadFor(key, content, SERVICES)),
  };
}

describeOnBothDatabases('renewals due', (database) => {
  it('puts each date in one period, from 90 days ago to any year', async () => {
    const { subscribe, list } = await open(await database());
    const past = ['2026-11-11', '2026-11-12', '2027-02-09'];
    const ahead = ['2027-02-10', '2027-03-31', '2027-04-01', '2028-12-31', '2029-01-01'];
    await subscribe([{ consent: TICK, sites: withDates(...past, ...ahead, '2050-01-01') }]);

    const { periods, shown } = await list('no such quarter');
    const days = async (key: string) => [key, (await list(key)).renewals.map(({ day }) => day)];
    const filled = periods.filter(({ named }) => named > 0);
    expect(Object.fromEntries(await Promise.all(filled.map(({ key }) => days(key))))).toEqual({
      lapsed: ['2026-11-12', '2027-02-09'],
      '2027-01-01': ['2027-02-10', '2027-03-31'],
      '2027-04-01': ['2027-04-01'],
      '2028-10-01': ['2028-12-31'],
      later: ['2029-01-01', '2050-01-01'],
    });
    expect(shown.key).toBe('2027-01-01');
  });

  it('names those who ticked, counts the others, and omits what is done or unsubscribed', async () => {
    const { subscribe, list, reminders } = await open(await database());
    const secret = { kind: null, label: 'Secret licence', day: '2027-05-17' };
    const [, quiet, left, finished] = await subscribe([
      { consent: TICK, name: 'Kavitha', phone: '98220 12345', sites: withDates('2027-05-31') },
      {
        sites: [aSite({ name: 'Secret mill', dates: [secret, { ...secret, label: 'Secret 2' }] })],
      },
      { consent: TICK, sites: withDates('2027-05-01') },
      { consent: TICK, sites: withDates('2027-05-02') },
    ]);
    await reminders.mine.stop(left.stopKey);
    const [{ id: siteId, dates }] = finished.sites;
    const mark = { do: 'mark', siteId, entryId: dates[0].id, isDone: true } as const;
    await reminders.mine.edit(finished.manageKey, mark);

    const page = await list();
    expect(page.shown).toMatchObject({ named: 1, others: { dates: 2, people: 1 } });
    expect(page.renewals).toMatchObject([
      {
        ...{ name: 'Kavitha', phone: '98220 12345', site: 'Pune works', day: '2027-05-31' },
        ...{ label: 'Consent to Operate expires', apply: { by: '2027-01-31' } },
      },
    ]);
    expect(JSON.stringify(page)).not.toMatch(new RegExp(`Secret|05-17|${quiet.id}`));
  });

  it('has every date on exactly one page, and gives the nearest page that there is', async () => {
    const { subscribe, list } = await open(await database());
    const days = Array.from({ length: 20 }, (_, step) => addDays('2027-04-01', step));
    await subscribe([1, 2, 3].map(() => ({ consent: TICK, sites: withDates(...days) })));

    const pages = await Promise.all([NaN, 2, 99].map((page) => list(undefined, page)));
    expect(pages.map(({ page, pages }) => [page, pages].join())).toEqual(['1,3', '2,3', '3,3']);
    const all = pages.flatMap(({ renewals }) => renewals);
    expect(all.map(({ day }) => day)).toEqual(days.flatMap((day) => [day, day, day]));
    expect(new Set(all.map(({ dateId }) => dateId)).size).toBe(60);
  });

  it("makes a lead for the service's owner from an address alone, and mails nobody", async () => {
    const { subscribe, list, tap, enquiries, store, asha, ravi } = await open(await database());
    await enquiries.routing.follow([{ id: 'consents', title: 'Consents' }]);
    await enquiries.routing.set(new Map([['consents', ravi.id]]));
    await subscribe([{ email: 'ehs@mill.example', consent: TICK, sites: withDates('2027-08-31') }]);
    skipAhead(DAY);

    expect(await tap(asha.inbox, (await list()).renewals[0])).toMatchObject({ outcome: 'stored' });
    const [lead] = (await ravi.inbox.page({ view: 'mine' })).entries;
    expect(lead).toMatchObject({
      ...{ name: 'ehs@mill.example', email: 'ehs@mill.example', number: '', status: 'new' },
      ...{ subject: 'Consent to Operate expires', service: 'Consents', source: 'reminders' },
      ...{ addedBy: 'Asha', notice: `Agreed on 10 February 2027: “${TICK}”` },
    });
    expect(lead.message).toContain(
      'Site: Pune works\nDate: 31 August 2027\nApply by: 3 May 2027 (120 days ahead, not confirmed)',
    );
    expect(await store.selectFrom('outbox').select('kind').execute()).toEqual([]);
    expect((await list()).renewals[0].lead).toMatchObject({ id: lead.id, status: 'new' });
  });

  it('makes one lead for two staff at once and a later tap, and another once it is renewed', async () => {
    const db = await database();
    const { subscribe, list, tap, rows, reminders, asha } = await open(db);
    const records = db.databaseUrl ? await db.connect() : db.records;
    const elsewhere = await openTestEnquiries({ ...db, records });
    const [person] = await subscribe([{ consent: TICK, sites: withDates('2027-08-31') }]);
    const [key] = (await list()).renewals;

    const both = await Promise.all([tap(asha.inbox, key), tap(elsewhere.inbox, key)]);
    expect(both.map(({ outcome }) => outcome).sort()).toEqual(['known', 'stored']);
    skipAhead(DAY);
    expect(await tap(asha.inbox, key)).toEqual({ ...both[0], outcome: 'known' });
    expect(await rows()).toHaveLength(1);

    const [{ id: siteId, dates }] = person.sites;
    const renewed = { siteId, entryId: dates[0].id, date: consentOn('2032-08-31') };
    await reminders.mine.edit(person.manageKey, { do: 'save-date', ...renewed });
    expect(await tap(asha.inbox, (await list()).renewals[0])).toMatchObject({ outcome: 'stored' });
  });

  it('notes once on their lead that someone has taken back the tick, however they do it', async () => {
    const { subscribe, list, tap, store, reminders, asha } = await open(await database());
    const people = [1, 2, 3, 4, 5].map(() => ({ consent: TICK, sites: withDates('2027-08-31') }));
    const [unticks, leaves, erases, asksStaff, stays] = await subscribe(people);
    for (const key of (await list()).renewals) await tap(asha.inbox, key);
    const { mine } = reminders;
    await mine.setContact(unticks.manageKey, { name: '', phone: '', consent: null });
    await Promise.all([mine.stop(leaves.stopKey), mine.stop(leaves.stopKey)]);
    await mine.erase(erases.manageKey);
    expect(await reminders.people.erase(asksStaff.email, [asksStaff.id])).toBe(1);
    await mine.setContact(stays.manageKey, { name: 'R. Rao', phone: '', consent: TICK });

    const noted = await store
      .selectFrom('enquiry_note')
      .innerJoin('enquiry', 'enquiry.id', 'enquiry_id')
      .select('email')
      .where('text', 'like', '%taken back their leave%')
      .execute();
    const emails = (rows: { email: string }[]) => rows.map(({ email }) => email).sort();
    expect(emails(noted)).toEqual(emails([unticks, leaves, erases, asksStaff]));
  });

  it('makes no lead from a stale page, and says why', async () => {
    const { subscribe, list, tap, rows, reminders, asha } = await open(await database());
    const { mine } = reminders;
    type Person = Awaited<ReturnType<typeof subscribe>>[number];
    const editing = (edit: object) => (person: Person) => {
      const [{ id: siteId, dates }] = person.sites;
      return mine.edit(person.manageKey, { siteId, entryId: dates[0].id, ...edit } as Edit);
    };
    const changes: [string, (person: Person) => Promise<unknown>][] = [
      [
        'no-consent',
        (one) => mine.setContact(one.manageKey, { name: '', phone: '', consent: null }),
      ],
      ['no-consent', (one) => mine.stop(one.stopKey)],
      ['erased', (one) => mine.erase(one.manageKey)],
      ['changed', editing({ do: 'save-date', date: consentOn('2027-09-01') })],
      ['done', editing({ do: 'mark', isDone: true })],
      ['removed', editing({ do: 'remove-date' })],
    ];
    for (const [reason, change] of changes) {
      const [person] = await subscribe([{ consent: TICK, sites: withDates('2027-08-31') }]);
      const key = (await list()).renewals.find(({ subscriberId }) => subscriberId === person.id)!;
      await change(person);
      expect(await tap(asha.inbox, key)).toEqual({ outcome: 'refused', reason });
    }
    expect(await rows()).toEqual([]);
  });

  it.each([true, false])('never brings back a withdrawn lead (locked: %s)', async (lockRecent) => {
    const { subscribe, list, tap, rows, enquiries, asha } = await open(await database());
    const [{ email }] = await subscribe([{ consent: TICK, sites: withDates('2027-08-31') }]);
    const [key] = (await list()).renewals;
    await tap(asha.inbox, key);
    await enquiries.people.withdraw(email, [(await rows())[0].id], { lockRecent });

    expect((await list()).renewals[0].lead).toBe('withdrawn');
    expect(await tap(asha.inbox, key)).toEqual({ outcome: 'refused', reason: 'withdrawn' });
  });
});
