import { pino } from 'pino';
import { expect, it, onTestFinished } from 'vitest';
import { ARRIVAL_FIELDS } from '../../domain/leads/arrival';
import { DAY, HOUR } from '../../domain/time/clock';
import {
  anApplication,
  anEnquiry,
  eventually,
  openTestEnquiries,
  settled,
  skipAhead,
  startTestMailApi,
} from '../../tests/support/enquiries';
import { describeOnBothDatabases, type TestDatabase } from '../../tests/support/records';
import { startSmtpServer } from '../../tests/support/smtp';
import type { NewEnquiry } from '../records/enquiries';
import { TO_VISITOR } from '../records/enquiries/tables';
import { followAcknowledgement } from './acknowledgement';
import { queryInMemory } from './in-memory';

const ON = { send: true, subject: 'Thank\nyou', text: 'We <b>have</b> it.\n\nWe will call.' };
const TRADE = {
  _id: 'dairy',
  _type: 'trade',
  title: 'Dairy',
  slug: { current: 'dairy' },
  variants: [{ code: 'I-45.1' }],
};

/** The office's mail goes to a mail API, so all that comes by SMTP is an acknowledgement. */
async function open(database: TestDatabase, stored: object = { acknowledgement: ON }, env = {}) {
  const [smtp, api] = await Promise.all([startSmtpServer(), startTestMailApi()]);
  const dataset = { stored, outage: undefined as (() => Promise<never>) | undefined, changed() {} };
  const settings = () => ({
    _id: 'siteSettings',
    _type: 'siteSettings',
    name: 'The Firm',
    ...dataset.stored,
  });
  const fetch = (query: string) =>
    dataset.outage?.() ?? queryInMemory([settings(), TRADE])(query, {}, 'published');
  const acknowledging = followAcknowledgement(
    { fetch, onChange: (listener) => (dataset.changed = listener) },
    pino({ level: 'silent' }),
  );
  onTestFinished(() => acknowledging.stop());
  await acknowledging.idle();
  const mail = { SMTP_URL: smtp.url, MAIL_API_URL: api.url, ENQUIRY_RATE_LIMIT: '999', ...env };
  const site = await openTestEnquiries(database, mail, undefined, {}, { acknowledging });
  let count = 0;
  return {
    ...site,
    dataset,
    async publish(next: object) {
      dataset.stored = next;
      dataset.changed();
      await acknowledging.idle();
    },
    async receive(changes: Partial<NewEnquiry> = {}) {
      const { reference } = await site.enquiries.receive(
        anEnquiry({ city: `Ward ${++count}`, ...changes }),
      );
      return (await site.rows()).find((row) => row.reference === reference)!;
    },
    sent: () => settled(site.store, TO_VISITOR).then(() => smtp.received),
    told: async (id: string) => (await site.inbox.find(id))?.told.visitor,
  };
}

describeOnBothDatabases('the acknowledgement', (database) => {
  it("has staff's words, the reference and a rebuilt link, and nothing that came with the enquiry", async () => {
    const site = await open(await database(), undefined, {
      ENQUIRY_TO: 'desk@firm.example, boss@firm.example',
    });
    const typed = [
      'name',
      'city',
      'number',
      'subject',
      'message',
      'service',
      'page',
      'form',
      'notice',
    ];
    const filled = (names: readonly string[]) =>
      Object.fromEntries(names.map((name) => [name, 'Pester']));
    const { id, reference } = await site.receive({
      ...filled(typed),
      email: 'Pester <priya@plant.example>',
      arrival: filled(ARRIVAL_FIELDS),
      answers: [{ question: 'Pester', answer: 'Pester' }],
      checkerResult: '/compliance-check/result?x=Pester&sector=i-45.1&state=goa&land=Pester',
    });

    const [letter, another] = await site.sent();
    expect(another).toBeUndefined();
    expect(JSON.stringify(letter)).not.toMatch(/pester/i);
    expect(letter).toMatchObject({
      recipients: ['priya@plant.example'],
      replyTo: [{ address: 'desk@firm.example' }],
      subject: `Thank you (${reference})`,
      headers: expect.arrayContaining([
        expect.objectContaining({ key: 'auto-submitted', value: 'auto-replied' }),
      ]),
      html: expect.stringContaining('<p>We &lt;b&gt;have&lt;/b&gt; it.</p>'),
    });
    expect(letter.text).toContain(`We will call.\n\nYour reference is ${reference}.`);
    expect(letter.text).toContain(
      '\nhttps://firm.example/compliance-check/result?sector=I-45.1&state=GA\n',
    );
    expect((await site.told(id))?.state).toBe('delivered');
  });

  it('has words of its own where staff gave none, and no link to a checker that is off', async () => {
    const site = await open(await database(), {
      acknowledgement: { send: true, text: 7 },
      features: { checker: false },
    });
    await site.receive({ checkerResult: '/compliance-check/result?state=GA' });
    const [{ subject, text }] = await site.sent();
    expect(subject).toMatch(/^We have your enquiry/);
    expect(text).toMatch(/^We have your enquiry\n\nThank you/);
    expect(text).not.toContain('https:');
  });

  it('is not for spam, even once released, nor for applicants, staff’s own leads or a doubtful address', async () => {
    const site = await open(await database());
    await site.inbox.change((await site.receive({ trap: 'filled' })).id, {
      wanted: { status: 'new' },
    });
    await site.enquiries.receiveApplication(anApplication());
    const lead = { ...anEnquiry(), service: '', source: 'phone', campaign: '' };
    expect((await site.inbox.add(lead, { evenIfKnown: true })).outcome).toBe('stored');
    for (const email of ['', 'a@b.example, c@d.example', '"Call me"@b.example'])
      await site.receive({ email });
    expect(await site.sent()).toEqual([]);
  });

  it.each([{}, { acknowledgement: { ...ON, send: false } }])(
    'is off with %j, and switching it on mails no earlier enquirer',
    async (stored) => {
      const site = await open(await database(), stored);
      await site.receive({ email: 'early@plant.example' });
      await site.publish({ acknowledgement: ON });
      await site.receive();
      expect(await site.sent()).toMatchObject([{ recipients: ['priya@plant.example'] }]);
    },
  );

  it('mails no earlier enquirer when SMTP is set later', async () => {
    const place = await database();
    await (await open(place, undefined, { SMTP_URL: '' })).receive();
    expect(await (await open(place)).sent()).toEqual([]);
  });

  it('goes three times a day to one mailbox, however it is spelt, and leaves no address in the count', async () => {
    const site = await open(await database());
    const spellings = ['a.b@gmail.com', 'AB+1@Gmail.com', 'a.b.@googlemail.com', 'ab+2@ｇmail.com'];
    const others = ['a.b@plant.example', 'ab@plant.example'];
    for (const email of [...spellings, ...others]) await site.receive({ email });
    expect(await site.sent()).toHaveLength(5);
    const counts = await site.store.selectFrom('enquiry_allowance').selectAll().execute();
    expect(JSON.stringify(counts)).not.toMatch(/@|gmail/);

    skipAhead(DAY - HOUR);
    await site.receive({ email: 'ab@gmail.com' });
    expect(await site.sent()).toHaveLength(5);
    skipAhead(HOUR);
    await site.receive({ email: 'ab@gmail.com' });
    expect(await site.sent()).toHaveLength(6);
  });

  it('goes 200 times a day in all, and the enquiry is taken all the same', async () => {
    const site = await open(await database());
    await site.receive();
    await site.store
      .updateTable('enquiry_allowance')
      .set({ used: 199 })
      .where('sender', '=', 'to:all')
      .execute();
    await site.receive({ email: 'last@plant.example' });
    const { id } = await site.receive({ email: 'over@plant.example' });
    expect(await site.sent()).toHaveLength(2);
    expect(await site.told(id)).toBeUndefined();
  });

  it('keeps no enquiry waiting while the dataset hangs', async () => {
    const site = await open(await database());
    let giveUp = () => {};
    const hanging = new Promise<never>((_, reject) => (giveUp = () => reject(new Error('Down'))));
    hanging.catch(() => {});
    site.dataset.outage = () => hanging;
    site.dataset.changed();
    await site.receive();
    site.dataset.outage = undefined;
    giveUp();
    skipAhead(HOUR);
    expect(await site.sent()).toHaveLength(1);
  });

  type Site = Awaited<ReturnType<typeof open>>;
  const withdraw = (lockRecent: boolean) => (site: Site, id: string) =>
    site.enquiries.people.withdraw(anEnquiry().email, [id], { lockRecent });

  it.each<[string, (site: Site, id: string) => unknown]>([
    ['it is six hours late', () => skipAhead(6 * HOUR)],
    ['it was switched off', (site) => site.publish({})],
    [
      'its enquiry was marked as spam',
      (site, id) => site.inbox.change(id, { wanted: { status: 'spam' } }),
    ],
    ['its enquiry was locked', withdraw(true)],
    ['its enquiry was erased', withdraw(false)],
  ])('that could not go at once never does if %s', async (_, meanwhile) => {
    const site = await open(await database());
    site.dataset.outage = () => Promise.reject(new Error('Down'));
    const { id } = await site.receive();
    await eventually(async () => expect((await site.told(id))?.lastError).toBeTruthy());
    await meanwhile(site, id);
    site.dataset.outage = undefined;
    skipAhead(HOUR);
    expect(await site.sent()).toEqual([]);
  });
});
