import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { NO_ARRIVAL } from '../../../../domain/leads/arrival';
import { insertEnquiries, openTestEnquiries } from '../../../../tests/support/enquiries';
import { createDatabase } from '../../../../tests/support/records';
import { textCell } from './csv';

it.each([
  '=1+1',
  ' =1+1',
  '\n@SUM(A1)',
  '\tx',
  '-2',
  '＝1',
  '+91 98765 43210',
  '09876543210',
  '1/2',
])('keeps %j as text', (text) => expect(textCell(text)).toBe(`'${text}`));

it.each(['முருகன்', '98765 43210', 'a=b', ''])('leaves %j alone', (text) => {
  expect(textCell(text)).toBe(text);
});

it('never starts a cell as a formula, and loses nothing', () => {
  const text = fc.string({ unit: fc.constantFrom(...'=+-@\t\r\n "\',1aक') });
  const property = fc.property(text, (typed) => {
    expect(textCell(typed)).not.toMatch(/^\s*[=+\-@]/);
    expect([typed, `'${typed}`]).toContain(textCell(typed));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

it('exports every match, in UTF-8 that Excel recognises, with Indian times', async () => {
  const { inbox, store } = await openTestEnquiries(await createDatabase(), {
    RETENTION_MONTHS: '1200',
  });
  const message = 'He said "yes",\nthen left';
  const [id] = await insertEnquiries(store, [
    { at: '2026-03-31T19:00:00.000Z', message, number: '+919876543210', city: '=A1' },
    { trap: 'x' },
    ...Array(450).fill({ at: '2026-01-01T00:00:00.000Z', mail: { state: 'delivered' } }),
  ]);
  await inbox.addNote(id, 'Called');

  const file = await buffer(Readable.from(inbox.csv({})));
  const records = parse(file, { bom: true, columns: true });
  expect([...file.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(records).toHaveLength(451);
  expect(records[0]).toMatchObject({
    'Received (IST)': '2026-04-01 00:30',
    Name: 'प्रिया शर्मा',
    Phone: "'+919876543210",
    City: "'=A1",
    Message: message,
    Notes: 'Desk: Called',
  });
});

it('puts what is known of a lead after the released columns, with a value that adds up', async () => {
  const { inbox, store } = await openTestEnquiries(await createDatabase());
  await insertEnquiries(store, [
    {
      form: 'Call back',
      answers: [{ question: 'When?', answer: 'After 4' }],
      arrival: { ...NO_ARRIVAL, utm_campaign: '=cmd()', gclid: 'Cj0KC', landing_page: '/about' },
      row: { quoted_rupees: 150_000, next_action_on: '2027-01-05' },
    },
  ]);

  const file = await buffer(Readable.from(inbox.csv({})));
  const [lead] = parse<Record<string, string>>(file, { bom: true, columns: true });
  expect(Object.keys(lead).slice(0, 17).join()).toBe(
    'Received (IST),Kind,Status,Name,E-mail,Phone,City,Subject,Message,Service,Page,Compliance check,CV,Mail,Notes,Id,Reference',
  );
  expect(lead).toMatchObject({
    Answers: 'When? After 4',
    'Quoted value (INR)': '150000',
    'Next action': '2027-01-05',
    'Won (IST)': '',
    utm_campaign: "'=cmd()",
    gclid: 'Cj0KC',
    'Landing page': '/about',
  });
});
