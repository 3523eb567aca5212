/** One subscriber's copy and erasure, and the end of everyone's time. */
import { addMonths, stamp } from '../../../domain/time/clock';
import { addDays, todayInIndia } from '../../../domain/time/days';
import { DAYS_BACK, type Told } from '../../../domain/reminders/owed';
import type { Site } from '../../../domain/reminders/sites';
import { eraseMessages } from '../../mail/messages';
import { giveWay } from '../../platform/give-way';
import { scrub } from '../../platform/storage/records';
import { caps } from './sign-up';
import { BATCH, sitesOf, toldOf } from './subscriber';
import type { Store, SubscriberRow } from './tables';
import { noteWithdrawal } from './withdrawn';

/** For so long staff are shown a reminder that was never sent. */
const MISSED_KEPT_DAYS = 90;

export interface Copy extends Omit<SubscriberRow, 'secret' | 'sites' | 'told'> {
  sites: Site[];
  told: Told;
  missed: object[];
  mail: object[];
}

/** All that is stored about them, but for the secret of their links. */
export async function copyOf(db: Store, { secret: _, ...row }: SubscriberRow): Promise<Copy> {
  const missed = db.selectFrom('reminder_missed').selectAll().where('subscriber_id', '=', row.id);
  const mail = db
    .selectFrom('outbox')
    .select(['kind', 'state', 'created_at', 'delivered_at', 'last_error', 'last_answer'])
    .where('about', '=', row.id);
  return {
    ...row,
    sites: sitesOf(row),
    told: toldOf(row),
    missed: await missed.execute(),
    mail: await mail.orderBy('created_at').execute(),
  };
}

async function eraseRequests(db: Store, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  await db.deleteFrom('reminder_request').where('id', 'in', ids).execute();
  await eraseMessages(db, ids);
}

/** Call it in a transaction. What refers to their row goes with it. */
export async function removeSubscribers(db: Store, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  const gone = db.deleteFrom('reminder_subscriber').where('id', 'in', ids).returning('email_key');
  const emails = (await gone.execute()).map(({ email_key }) => email_key);
  await eraseMessages(db, ids);
  if (emails.length === 0) return;
  const requests = db.selectFrom('reminder_request').select('id').where('email_key', 'in', emails);
  await eraseRequests(
    db,
    (await requests.execute()).map(({ id }) => id),
  );
}

/** At someone's own wish, which a restore must respect. An id may also be that of a sign-up. */
export async function erase(store: Store, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  await store.transaction().execute(async (db) => {
    const leaving = db.selectFrom('reminder_subscriber').selectAll().where('id', 'in', ids);
    for (const row of await leaving.execute()) await noteWithdrawal(db, row);
    await removeSubscribers(db, ids);
    await eraseRequests(db, ids);
    await db
      .insertInto('reminder_erasure')
      .values(ids.map((subscriber_id) => ({ subscriber_id, erased_at: stamp() })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  });
  await scrub(store);
}

/**
 * Erases sign-ups after their week, and whoever has had no use for reminders in `retentionMonths`:
 * they have changed nothing, and are either not mailed or have had no date in that time.
 */
export async function purge(store: Store, retentionMonths: number): Promise<void> {
  const [now, today] = [stamp(), todayInIndia()];
  const keptSince = addMonths(now, -retentionMonths);
  const lapsed = store.selectFrom('reminder_request').select('id').where('expires_at', '<=', now);
  const idle = store
    .selectFrom('reminder_subscriber')
    .select('id')
    .where('changed_at', '<', keptSince)
    .where((row) =>
      row.or([row('state', '!=', 'active'), row('needed_until', '<', keptSince.slice(0, 10))]),
    );

  let erased = 0;
  const sweeps = [
    [lapsed.limit(BATCH), eraseRequests],
    [idle.limit(BATCH), removeSubscribers],
  ] as const;
  for (const [due, remove] of sweeps) {
    for (let rows; (rows = await due.execute()).length > 0; erased += rows.length) {
      const ids = rows.map(({ id }) => id);
      await store.transaction().execute((db) => remove(db, ids));
      await giveWay();
    }
  }
  await caps.sweep(store);
  const [missedSince, watchedSince] = [
    addDays(today, -MISSED_KEPT_DAYS),
    addDays(today, -DAYS_BACK),
  ];
  await store.deleteFrom('reminder_missed').where('day', '<', missedSince).execute();
  await store.deleteFrom('reminder_day').where('day', '<', watchedSince).execute();
  await store.deleteFrom('reminder_erasure').where('erased_at', '<', keptSince).execute();
  if (erased > 0) await scrub(store);
}
