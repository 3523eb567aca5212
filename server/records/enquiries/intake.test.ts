import { sql } from 'kysely';
import { expect, it } from 'vitest';
import {
  anEnquiry,
  insertEnquiries,
  openTestEnquiries,
  skipAhead,
} from '../../../tests/support/enquiries';
import { createDatabase, describeOnBothDatabases } from '../../../tests/support/records';
import { HOUR, MINUTE } from '../../../domain/time/clock';

const STORED = {
  outcome: 'stored',
  reference: expect.stringMatching(/^[A-Z]{2}-\d{5}$/) as string,
};

describeOnBothDatabases('receiving an enquiry', (database) => {
  it('stores what was typed, where it came from and the notice, but not the address', async () => {
    const { enquiries, rows } = await openTestEnquiries(await database());
    const context = { service: 'EPR services', page: '/services/epr', notice: 'We reply.' };
    const { address, ...typed } = anEnquiry(context);

    expect(await enquiries.receive({ ...typed, address })).toEqual(STORED);

    expect(await rows()).toMatchObject([{ ...typed, status: 'new', delivery: 'waiting' }]);
    expect(JSON.stringify(await rows())).not.toContain(address);
  });

  it('stores text that a database would refuse or cut short', async () => {
    const { enquiries, rows } = await openTestEnquiries(await database());
    await enquiries.receive(anEnquiry({ message: "a\0b \ud83d'; drop table enquiry; 🌳" }));
    expect((await rows())[0].message).toBe("ab \ufffd'; drop table enquiry; 🌳");
  });

  it('stores a repeat once, even when the copies arrive together', async () => {
    const { enquiries, rows } = await openTestEnquiries(await database());
    const copies = ['One\ntwo', 'One\r\ntwo', 'One\ntwo ', 'One\ntwo'].map((message, index) =>
      enquiries.receive(anEnquiry({ message, address: `203.0.113.${index}` })),
    );
    const receipts = await Promise.all(copies);
    const [{ reference }, ...others] = await rows();
    expect([receipts, others]).toEqual([Array(4).fill({ outcome: 'stored', reference }), []]);
  });

  it('gives another reference when the first is taken', async () => {
    const { store, rows } = await openTestEnquiries(await database());
    await insertEnquiries(store, Array(2).fill({ row: { reference: 'KT-48213' } }));
    expect(new Set((await rows()).map(({ reference }) => reference)).size).toBe(2);
  });

  it('stores the same words again after ten minutes, or about another service', async () => {
    const { enquiries, rows } = await openTestEnquiries(await database());
    await enquiries.receive(anEnquiry());
    await enquiries.receive(anEnquiry({ service: 'ESG' }));
    skipAhead(9 * MINUTE);
    await enquiries.receive(anEnquiry());
    expect(await rows()).toHaveLength(2);

    skipAhead(MINUTE);
    await enquiries.receive(anEnquiry());
    expect(await rows()).toHaveLength(3);
  });

  it('holds a suspect for staff, and answers as it does for anyone', async () => {
    const { enquiries, rows } = await openTestEnquiries(await database());
    expect(await enquiries.receive(anEnquiry({ trap: 'x' }))).toEqual(STORED);
    expect(await rows()).toMatchObject([{ status: 'spam', delivery: 'held' }]);
  });

  it('lets exactly the limit through from one address, until its hour is over', async () => {
    const { enquiries, rows } = await openTestEnquiries(await database(), {
      ENQUIRY_RATE_LIMIT: '3',
    });
    const send = (index: number) => enquiries.receive(anEnquiry({ message: `No. ${index}` }));

    const receipts = await Promise.all([0, 1, 2, 3, 4, 5].map(send));
    const refused = receipts.findIndex(({ outcome }) => outcome === 'rate-limited');
    expect(await rows()).toHaveLength(3);
    expect(await enquiries.receive(anEnquiry({ address: '203.0.113.8' }))).toEqual(STORED);

    skipAhead(HOUR - 5 * MINUTE);
    const { retryAfterSeconds } = (await send(refused)) as { retryAfterSeconds: number };
    expect(retryAfterSeconds).toBeLessThanOrEqual(300);

    // What was turned away must not now pass for a repeat of something stored.
    skipAhead(retryAfterSeconds * 1000);
    expect(await send(refused)).toEqual(STORED);
    expect(await rows()).toHaveLength(5);
  });

  it('does not count a repeat against the limit', async () => {
    const { enquiries } = await openTestEnquiries(await database(), { ENQUIRY_RATE_LIMIT: '1' });
    await enquiries.receive(anEnquiry());
    expect(await enquiries.receive(anEnquiry())).toEqual(STORED);
  });
});

it.each([
  ['2001:db8:1:2::1', '2001:DB8:1:2:ffff::9', 'rate-limited'],
  ['2001:db8:1:2::1', '2001:db8:1:3::1', 'stored'],
  ['203.0.113.7', '::ffff:203.0.113.7', 'rate-limited'],
  ['::ffff:203.0.113.7', '::ffff:203.0.113.8', 'stored'],
  ['203.0.113.7:50001', '203.0.113.7:50002', 'rate-limited'],
  ['[2001:db8::1]:50001', '2001:db8::2', 'rate-limited'],
])('after %s has used its allowance, %s is %s', async (first, second, outcome) => {
  const { enquiries } = await openTestEnquiries(await createDatabase(), {
    ENQUIRY_RATE_LIMIT: '1',
  });
  await enquiries.receive(anEnquiry({ address: first }));
  expect(await enquiries.receive(anEnquiry({ address: second, city: '' }))).toMatchObject({
    outcome,
  });
});

it('throws while the disk is full, and takes the same enquiry once there is room', async () => {
  const { enquiries, store, rows } = await openTestEnquiries(await createDatabase());
  const long = anEnquiry({ message: 'Effluent. '.repeat(1000) });

  await sql`vacuum`.execute(store);
  await sql`pragma max_page_count = 1`.execute(store);
  await expect(enquiries.receive(long)).rejects.toThrow(/could not be stored: .*disk is full/);

  await sql`pragma max_page_count = 100000`.execute(store);
  expect(await enquiries.receive(long)).toEqual(STORED);
  expect(await rows()).toHaveLength(1);
});
