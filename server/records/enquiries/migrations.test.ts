import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { readReference } from '../../../domain/leads/reference';
import { stamp } from '../../../domain/time/clock';
import {
  anEnquiry,
  eventually,
  openTestEnquiries,
  startTestMailApi,
} from '../../../tests/support/enquiries';
import { describeOnBothDatabases } from '../../../tests/support/records';
import { migrate } from '../../platform/storage/migrate';
import { MIGRATIONS } from './migrations';

const AT = stamp(Date.now() - 60_000);

/** The mail columns of format 1, in each state that a site can be stopped in. */
const MAIL = {
  claimed: { delivery: 'waiting', claim: 'of-a-killed-site', attempts: 1, first_tried_at: AT },
  delivered: { delivery: 'delivered', attempts: 2, delivered_at: AT },
  held: { delivery: 'held' },
  'sent again': { delivery: 'waiting', delivery_key: 'sent again.2' },
  stuck: { delivery: 'stuck', refusals: 3, last_error: 'It said no.', last_answer: 'No' },
  waiting: { delivery: 'waiting', saved_at: AT },
};

describeOnBothDatabases('enquiries in format 1', (database) => {
  it('get references and keep the state of their mail, and what was waiting goes once under its key', async () => {
    const stored = await database();
    await migrate(stored.records, 'enquiries', MIGRATIONS.slice(0, 1));
    for (const [id, mail] of Object.entries(MAIL)) {
      const { name, email, city, number, subject, message } = anEnquiry({ name: id });
      const row = {
        ...{ id, kind: 'enquiry', received_at: AT, status: 'new' },
        ...{ name, email, city, number, subject, message },
        ...{ service: '', page: '', checker_result: '', notice: '' },
        ...{ email_key: email, phone_keys: '  ', search_text: name },
      };
      const all = { ...row, delivery_key: id, due_at: AT, ...mail };
      const columns = sql.join(Object.keys(all).map((column) => sql.ref(column)));
      const insert = sql`insert into enquiry (${columns}) values (${sql.join(Object.values(all))})`;
      await insert.execute(stored.records);
    }

    const api = await startTestMailApi();
    const { enquiries, rows } = await openTestEnquiries(stored, { MAIL_API_URL: api.url });
    await eventually(async () =>
      expect(await enquiries.backlog()).toEqual({ waiting: 0, stuck: 1 }),
    );

    const references = (await rows()).map(({ reference }) => readReference(reference));
    expect(new Set(references.filter(Boolean)).size).toBe(Object.keys(MAIL).length);
    const keys = api.received.map(({ headers }) => headers['idempotency-key']);
    expect(keys.sort()).toEqual(['claimed', 'sent again.2', 'waiting']);
    expect(Object.fromEntries((await rows()).map((row) => [row.id, row]))).toMatchObject({
      ...{ delivered: MAIL.delivered, held: MAIL.held, stuck: MAIL.stuck },
      claimed: { delivery: 'delivered', attempts: 2 },
      waiting: { delivery: 'delivered', saved_at: AT, message: anEnquiry().message },
    });
  });
});
