import { pino } from 'pino';
import { describe, expect, it, onTestFinished } from 'vitest';
import { openStaff } from '.';
import { HOUR, MINUTE } from '../../../domain/time/clock';
import { eventually, skipAhead, startTestMailApi } from '../../../tests/support/enquiries';
import {
  createDatabase,
  describeOnBothDatabases,
  type TestDatabase,
} from '../../../tests/support/records';
import { refusing, startSmtpServer } from '../../../tests/support/smtp';
import { ADDRESS, ADMIN, done, EDITOR, tokenOf } from '../../../tests/support/staff';
import { TIMINGS } from '../../mail/retry';
import { readSettings } from '../../platform/settings';
import { startMailingLinks } from './link-mail';
import type { StaffDb } from './tables';

const SITE = 'https://www.firm.example';
const invitation = { email: EDITOR.email, name: 'Front <b>desk</b>', role: 'consultant' };
const tokenIn = ({ text }) => /\/staff\/welcome\?token=(\S+)/.exec(text)![1];

async function open({ records, env }: TestDatabase, handlers = {}, more = {}) {
  const smtp = await startSmtpServer(handlers);
  const settings = readSettings({ ...env, SITE_URL: SITE, SMTP_URL: smtp.url, ...more });
  const staff = await openStaff(records, settings);
  await staff.ensureAdmin(ADMIN);
  const logged: string[] = [];
  const log = pino({ level: 'debug' }, { write: (line) => void logged.push(line) });
  const db = records as unknown as StaffDb;
  return {
    ...{ staff, logged, received: smtp.received },
    stored: (table: 'outbox' | 'staff_link') => db.selectFrom(table).selectAll().execute(),
    mailOf: async (email: string) =>
      (await staff.people()).find((p) => p.email === email)?.linkMail,
    startSending(firstRetry = TIMINGS.firstRetry) {
      const timings = { poll: 20, firstRetry };
      const sending = startMailingLinks({ records, settings, log, siteUrl: () => SITE, timings });
      onTestFinished(() => sending?.stop());
    },
  };
}

describeOnBothDatabases('a link for staff', (database) => {
  it('goes by SMTP and not to the mail API, works once, and is stored nowhere', async () => {
    const api = await startTestMailApi();
    const site = await open(await database(), {}, { MAIL_API_URL: api.url });
    const { link } = done(await site.staff.invite(invitation));
    expect(await site.mailOf(EDITOR.email)).toEqual({ state: 'waiting', error: null });
    site.startSending();
    await eventually(async () =>
      expect((await site.mailOf(EDITOR.email))?.state).toBe('delivered'),
    );

    expect(api.received).toEqual([]);
    expect(site.received).toMatchObject([
      {
        sender: 'no-reply@firm.example',
        recipients: [EDITOR.email],
        subject: 'Your invitation to www.firm.example',
        html: expect.stringContaining('Front &lt;b&gt;'),
        text: expect.stringContaining(`\n${SITE}/staff/welcome?token=`),
      },
    ]);
    expect(site.received[0].text).toContain('as a consultant.');
    const token = tokenIn(site.received[0]);
    const kept = [await site.stored('outbox'), await site.stored('staff_link'), site.logged];
    expect(JSON.stringify(kept)).not.toMatch(new RegExp(`${token}|${EDITOR.email}`));

    done(await site.staff.redeemLink(token, { ...EDITOR, name: 'Desk', address: ADDRESS }));
    expect(await site.staff.readLink(token)).toBeUndefined();
    expect(await site.staff.readLink(tokenOf(link))).toBeUndefined();
  });

  it('is not mailed once it has been replaced, and its mail is erased with its person', async () => {
    const site = await open(await database());
    done(await site.staff.invite(invitation));
    done(await site.staff.reset(EDITOR.email));
    site.startSending();
    const states = async () => (await site.stored('outbox')).map(({ state }) => state).sort();
    await eventually(async () => expect(await states()).toEqual(['delivered', 'dropped']));
    expect(await site.staff.readLink(tokenIn(site.received[0]))).toBeDefined();

    done(await site.staff.remove(EDITOR.email));
    expect(await site.stored('outbox')).toEqual([]);
  });
});

it('tells admins of a link that is not going out, and keeps no token for a failed try', async () => {
  const site = await open(await createDatabase(), refusing(EDITOR.email, 451));
  done(await site.staff.invite(invitation));
  site.startSending();
  const failing = { state: 'waiting', error: 'The SMTP server answered 451.' };
  await eventually(async () => expect(await site.mailOf(EDITOR.email)).toEqual(failing));
  await eventually(async () => expect(await site.stored('staff_link')).toHaveLength(1));
});

it('tells admins of a link that cannot be mailed, for want of SMTP or because it is refused', async () => {
  const database = await createDatabase();
  const site = await open(database, refusing(EDITOR.email, 550));
  done(await site.staff.invite(invitation));
  const withoutSmtp = await open(database, {}, { SMTP_URL: '' });
  expect(await withoutSmtp.mailOf(EDITOR.email)).toMatchObject({ state: 'unsent' });

  site.startSending(1);
  const refused = { state: 'unsent', error: 'The SMTP server answered 550.' };
  await eventually(async () => expect(await site.mailOf(EDITOR.email)).toEqual(refused));
});

describe('a forgotten password', () => {
  it('gets one link for a double click, which lasts an hour and ends no other', async () => {
    const site = await open(await createDatabase());
    const earlier = tokenOf(done(await site.staff.reset(ADMIN.email)).link);
    const ask = () => site.staff.requestReset({ email: ' Admin@Example.com', address: ADDRESS });
    expect(await Promise.all([ask(), ask()])).toEqual([undefined, undefined]);
    expect(await site.stored('outbox')).toHaveLength(2);
    site.startSending();
    await eventually(() => expect(site.received).toHaveLength(2));

    const working = async () => {
      const tokens = [earlier, ...site.received.map(tokenIn)];
      return (await Promise.all(tokens.map(site.staff.readLink))).filter(Boolean);
    };
    expect(await working()).toHaveLength(3);
    skipAhead(HOUR + MINUTE);
    expect(await working()).toHaveLength(2);
    done(await site.staff.signIn({ ...ADMIN, address: ADDRESS }));
  });

  it('is answered and limited alike, with an account and without', async () => {
    const { staff, stored } = await open(await createDatabase());
    done(await staff.invite(invitation));
    const emails = [ADMIN.email, EDITOR.email, 'nobody@example.com'];
    const rounds = [];
    for (let round = 0; round < 5; round++) {
      const address = `192.0.2.${Math.min(round, 3)}`;
      const answers = [];
      for (const email of emails) answers.push(await staff.requestReset({ email, address }));
      rounds.push(answers);
    }

    const refusal = { problem: expect.stringContaining('Too many'), retryAfterSeconds: 3600 };
    const each = (answer: unknown) => emails.map(() => answer);
    expect(rounds).toEqual([undefined, undefined, undefined, refusal, refusal].map(each));
    // One is the invitation: someone who has not joined has no password to forget.
    expect(await stored('outbox')).toHaveLength(4);
  });

  it('can be asked for ten times an hour from one machine', async () => {
    const { staff } = await open(await createDatabase());
    const ask = (n: number) => staff.requestReset({ email: `${n}@example.com`, address: ADDRESS });
    for (let n = 0; n < 10; n++) expect(await ask(n)).toBeUndefined();
    expect(await ask(10)).toHaveProperty('retryAfterSeconds');
    skipAhead(HOUR + MINUTE);
    expect(await ask(10)).toBeUndefined();
  });

  it('is left to an admin while SMTP is not set up', async () => {
    const { staff, stored } = await open(await createDatabase(), {}, { SMTP_URL: '' });
    done(await staff.invite(invitation));
    expect(await staff.requestReset({ ...ADMIN, address: ADDRESS })).toHaveProperty('problem');
    expect(await stored('outbox')).toEqual([]);
  });
});
