import { expect, it } from 'vitest';
import { NO_ARRIVAL } from '../../../../domain/leads/arrival';
import { HOUR, SECOND } from '../../../../domain/time/clock';
import {
  anApplication,
  anEnquiry,
  eventually,
  openTestEnquiries,
  settled,
  skipAhead,
  startTestMailApi,
} from '../../../../tests/support/enquiries';
import { accept, answerWith, type Answer } from '../../../../tests/support/mail-api';
import { describeOnBothDatabases, type TestDatabase } from '../../../../tests/support/records';
import { giveUpWaiting } from '../../../mail/messages';
import { signedHeaders } from '../../../mail/standard-webhooks';
import type { NewEnquiry, Status } from '../enquiry';
import { TO_CRM } from '../tables';

const KEY = Buffer.from('thirty-two bytes that sign leads');
const SECRET = `whsec_${KEY.toString('base64')}`;
const DOWN = answerWith(503, '', { 'retry-after': '600' });

async function open(database: TestDatabase, answer?: Answer, env = {}) {
  const crm = await startTestMailApi(answer);
  const webhook = { WEBHOOK_URL: `${crm.url}?token=hidden`, WEBHOOK_SECRET: SECRET };
  const site = await openTestEnquiries(database, { ...webhook, ...env }, undefined, {
    firstRetry: 1,
  });
  const { enquiries, store } = site;
  return {
    ...site,
    crm,
    async receive(changes: Partial<NewEnquiry> = {}) {
      await enquiries.receive(anEnquiry(changes));
      return (await site.rows()).at(-1)!.id;
    },
    mark: (id: string, status: Status) => site.inbox.change(id, { wanted: { status } }),
    failing: () =>
      eventually(async () =>
        expect((await enquiries.mailState()).webhook?.lastError).toBeDefined(),
      ),
    /** Each event that was posted since this was last asked, in a word or two. */
    async heard() {
      await settled(store, TO_CRM);
      const events = crm.received.splice(0).map(({ body }) => body);
      return events
        .map(({ type, data }) => (data.was ? `${data.was} to ${data.became}` : type))
        .sort();
    },
    /** The CRM comes back, and the wait that it asked for passes. */
    recover() {
      crm.received.length = 0;
      crm.answer = accept;
      skipAhead(HOUR);
    },
  };
}

describeOnBothDatabases('the webhook', (database) => {
  it('posts a new lead, signed, with every key of the contract', async () => {
    const site = await open(await database());
    const answers = [{ question: 'Which Board?', answer: 'MPCB' }];
    const arrival = { ...NO_ARRIVAL, utm_source: 'Google', utm_campaign: 'Consent', gclid: 'abc' };
    const id = await site.receive({
      form: 'Notice',
      answers,
      arrival,
      service: 'EPR',
      page: '/epr',
    });
    await settled(site.store, TO_CRM);

    const { reference, receivedAt, told } = (await site.inbox.find(id))!;
    const { name, email, city, number: phone, subject, message } = anEnquiry();
    const [{ body, headers }] = site.crm.received;
    expect(body).toEqual({
      type: 'lead.created',
      timestamp: receivedAt,
      data: {
        lead: {
          ...{ id, reference, url: `https://firm.example/staff/inbox/${id}`, receivedAt },
          ...{ status: 'new', name, email, phone, city, subject, message, answers, arrival },
          ...{ service: 'EPR', form: 'Notice', page: '/epr', checkerResult: '', addedBy: '' },
          ...{ source: 'google', campaign: 'consent' },
          ...{ quotedRupees: null, nextActionOn: null, lostReason: '' },
        },
      },
    });
    expect(told.crm?.state).toBe('delivered');
    skipAhead(Number(headers['webhook-timestamp']) * SECOND - Date.now());
    expect(headers).toMatchObject(
      signedHeaders(KEY, String(headers['webhook-id']), JSON.stringify(body)),
    );
  });

  it('keeps an id and a change through retries, with a fresh timestamp and the lead of today', async () => {
    const site = await open(await database());
    const id = await site.receive();
    await site.heard();
    site.crm.answer = DOWN;
    await site.mark(id, 'contacted');
    await site.failing();
    const [first] = site.crm.received;
    site.crm.answer = accept;
    await site.mark(id, 'won');
    await eventually(() => expect(site.crm.received).toHaveLength(2));
    site.recover();
    await settled(site.store, TO_CRM);

    const [late] = site.crm.received;
    const data = { was: 'new', became: 'contacted', lead: { status: 'won' } };
    expect(late.body).toMatchObject({
      type: 'lead.status_changed',
      timestamp: first.body.timestamp,
      data,
    });
    expect(late.headers['webhook-id']).toBe(first.headers['webhook-id']);
    const [then, now] = [first, late].map(({ headers }) => Number(headers['webhook-timestamp']));
    expect(now - then).toBeGreaterThanOrEqual(HOUR / SECOND);
    expect(site.logged.join()).not.toMatch(/hidden|whsec_|priya/);
  });

  it('does not hold up the mail while the CRM hangs', async () => {
    const api = await startTestMailApi();
    const site = await open(await database(), () => {}, { MAIL_API_URL: api.url });
    await site.receive();
    await eventually(() => expect(site.crm.received).toHaveLength(1));
    await site.receive({ name: 'Second' });
    await eventually(() => expect(api.received).toHaveLength(2));
    await site.crm.close();
  });

  it('posts a lead that staff added, and nothing of an application', async () => {
    const site = await open(await database());
    await site.enquiries.receiveApplication(anApplication());
    await site.mark((await site.rows())[0].id, 'contacted');
    await site.inbox.add({
      ...anEnquiry({ email: '', number: '91234 56780' }),
      service: '',
      source: 'phone',
      campaign: '',
    });
    expect(await site.heard()).toEqual(['lead.created']);
  });

  it('posts spam only once it is released, and then says if it is spam after all', async () => {
    const site = await open(await database());
    const id = await site.receive({ trap: 'filled' });
    expect(await site.heard()).toEqual([]);
    await site.mark(id, 'new');
    expect(await site.heard()).toEqual(['lead.created', 'spam to new']);
    await site.mark(id, 'spam');
    expect(await site.heard()).toEqual(['new to spam']);
    await site.mark(id, 'won');
    expect(await site.heard()).toEqual(['spam to won']);
  });

  it('says nothing of a lead that was marked as spam before it went, until it is released', async () => {
    const site = await open(await database(), DOWN);
    const id = await site.receive();
    await site.failing();
    await site.mark(id, 'spam');
    site.recover();
    expect(await site.heard()).toEqual([]);
    await site.mark(id, 'new');
    expect(await site.heard()).toEqual(['lead.created', 'new to spam', 'spam to new']);
  });

  it.each([true, false])(
    'sends no more once a lead is withdrawn (locked: %s)',
    async (lockRecent) => {
      const site = await open(await database(), DOWN);
      const id = await site.receive();
      await site.failing();
      await site.enquiries.people.withdraw(anEnquiry().email, [id], { lockRecent });
      site.recover();
      await site.mark(id, 'won');
      await site.enquiries.sendUpdatesAgain();
      expect(await site.heard()).toEqual([]);
    },
  );

  it('replays nothing when it is set later', async () => {
    const place = await database();
    const before = await open(place, accept, { WEBHOOK_URL: '', WEBHOOK_SECRET: '' });
    const id = await before.receive();
    await before.mark(id, 'contacted');
    await before.enquiries.close();

    const site = await open(place);
    await site.mark(id, 'won');
    expect(await site.heard()).toEqual(['contacted to won']);
  });

  it('shows what was refused, and sends it again under its id, apart from the mail', async () => {
    const site = await open(await database(), answerWith(401, 'Bad signature'));
    const id = await site.receive();
    await settled(site.store, TO_CRM);
    const stuckBecause = 'The CRM answered 401.';
    expect((await site.enquiries.mailState()).webhook).toEqual({
      waiting: 0,
      stuck: 1,
      stuckBecause,
    });
    expect((await site.inbox.find(id))?.told.crm?.lastAnswer).toBe('Bad signature');

    await giveUpWaiting(site.store, 'Restored.');
    site.crm.answer = accept;
    await site.enquiries.sendUpdatesAgain();
    await settled(site.store, TO_CRM);
    expect(await site.enquiries.mailState()).toMatchObject({ stuck: 1, webhook: { stuck: 0 } });
    const ids = site.crm.received.map(({ headers }) => headers['webhook-id']);
    expect(ids).toEqual(Array(4).fill(ids[0]));
  });
});
