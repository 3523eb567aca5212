/** A day's run: it finds who is owed a mail, and queues as many as the cap allows. */
import { sql } from 'kysely';
import { reckonerOf, type Entry, type ReminderContent } from '../../../domain/reminders/entries';
import { actBy, DAYS_BACK, isReminderOwed, owedOn, toldKey } from '../../../domain/reminders/owed';
import { stamp } from '../../../domain/time/clock';
import { addDays, morningFrom, type Day, type Morning } from '../../../domain/time/days';
import { enqueue } from '../../mail/messages';
import { giveWay } from '../../platform/give-way';
import { noticeMoves, readMoves, releaseMoves } from './moves';
import { BATCH, everyone, lock, sitesOf, toldOf } from './subscriber';
import { DIGEST, type Store, type SubscriberRow, type Tables } from './tables';

/** What has not left by its end is owed again the next morning. */
export const morningOf = (now: number): Morning => morningFrom(7, now);

/** It is also the Message-ID, so a mailbox drops a copy that a restored site sends again. */
const digestId = (day: Day, subscriberId: string): string => `${day}.${subscriberId}`;

interface Run {
  store: Store;
  content: ReminderContent;
  /** How many mails may be queued in a day: none without SMTP. */
  cap: number;
  stopping?: AbortSignal;
}

interface Candidate {
  id: string;
  /** Nearest date first, and then whoever has gone longest without a mail. */
  rank: string;
}

/** Instances take turns at the day's row. `work` is told how many mails the day has had. */
function inTurn<Result>(
  store: Store,
  day: Day,
  work: (db: Store, queued: number) => Promise<Result>,
): Promise<Result> {
  return store.transaction().execute(async (db) => {
    const { queued } = await db
      .insertInto('reminder_day')
      .values({ day, queued: 0, is_finished: 0 })
      .onConflict((conflict) => conflict.column('day').doUpdateSet({ day }))
      .returning('queued')
      .executeTakeFirstOrThrow();
    return work(db, queued);
  });
}

export function lastRun(store: Store, by: Day): Promise<Tables['reminder_day'] | undefined> {
  const finished = store.selectFrom('reminder_day').selectAll().where('is_finished', '=', 1);
  return finished.where('day', '<=', by).orderBy('day', 'desc').limit(1).executeTakeFirst();
}

type Owing = Pick<SubscriberRow, 'id' | 'version' | 'owed_for' | 'owed_since'>;

async function noteOwing(db: Store, owing: Owing[]): Promise<void> {
  const rows = owing.map(
    ({ id, version, owed_for, owed_since }) =>
      sql`(${id}, ${sql.lit(version)}, ${owed_for}, ${owed_since})`,
  );
  // With another version, they have since been mailed by another instance, or have left.
  await sql`
    with owing (id, version, owed_for, owed_since) as (values ${sql.join(rows)})
    update reminder_subscriber set owed_for = owing.owed_for, owed_since = owing.owed_since
    from owing
    where reminder_subscriber.id = owing.id and reminder_subscriber.version = owing.version
  `.execute(db);
}

async function noteMissed(store: Store, id: string, entries: Entry[]): Promise<void> {
  const rows = entries.map((entry) => ({
    ...{ subscriber_id: id, entry: toldKey(entry), day: entry.day },
    ...{ label: entry.label, site: entry.site.name },
  }));
  await store.transaction().execute(async (db) => {
    if (!(await lock(db, id))) return;
    const adding = db.insertInto('reminder_missed').values(rows);
    await adding.onConflict((conflict) => conflict.doNothing()).execute();
  });
}

/** Notes for staff what each person is owed, and any date that has passed with its reminder unsent. */
async function survey({ store, content, stopping }: Run, today: Day): Promise<Candidate[]> {
  const lookedOn = (await lastRun(store, addDays(today, -1)))?.day ?? '';
  const reckon = reckonerOf(content, today, addDays(today, -DAYS_BACK));
  const moves = await readMoves(store);
  const candidates: Candidate[] = [];

  for await (const rows of everyone(store)) {
    stopping?.throwIfAborted();
    const owing: Owing[] = [];
    for (const row of rows) {
      const [entries, told] = [reckon(sitesOf(row)), toldOf(row)];
      const [nearest] = owedOn(today, entries, told, moves);
      const owed_for = nearest ? actBy(nearest.entry, today) : null;
      if (owed_for && row.state === 'active' && row.queued_on < today) {
        candidates.push({ id: row.id, rank: `${owed_for} ${row.mailed_on} ${row.id}` });
      }
      if (owed_for !== row.owed_for) {
        owing.push({ ...row, owed_for, owed_since: owed_for && (row.owed_since ?? today) });
      }
      const missed = entries
        .filter(({ day }) => day >= lookedOn && day < today)
        .filter((entry) => isReminderOwed(entry, told, entry.day));
      if (missed.length > 0) await noteMissed(store, row.id, missed);
      await giveWay();
    }
    if (owing.length > 0) await inTurn(store, today, (db) => noteOwing(db, owing));
  }
  return candidates.sort((a, b) => (a.rank < b.rank ? -1 : 1));
}

async function queue(
  { store, cap, stopping }: Run,
  candidates: Candidate[],
  { day, starts, ends }: Morning,
): Promise<void> {
  for (let next = 0; next < candidates.length && Date.now() < ends; await giveWay()) {
    stopping?.throwIfAborted();
    const taken = await inTurn(store, day, async (db, queued) => {
      const room = Math.max(0, Math.min(BATCH, cap - queued));
      const ids = candidates.slice(next, next + room).map(({ id }) => id);
      if (ids.length === 0) return 0;
      // This makes it one a day, however many instances look and however often they restart.
      const claimed = await db
        .updateTable('reminder_subscriber')
        .set({ queued_on: day })
        .where('id', 'in', ids)
        .where('queued_on', '<', day)
        .where('state', '=', 'active')
        .returning('id')
        .execute();
      const messages = claimed.map(({ id }) => ({
        ...{ kind: DIGEST, id: digestId(day, id), key: digestId(day, id), about: id },
        // The outbox sends in the order of these times.
        at: stamp(starts + next + ids.indexOf(id)),
        expiresAt: stamp(ends),
      }));
      await enqueue(db, ...messages);
      const total = { queued: sql<number>`queued + ${claimed.length}` };
      await db.updateTable('reminder_day').set(total).where('day', '=', day).execute();
      return ids.length;
    });
    if (taken === 0) return;
    next += taken;
  }
}

/** It is safe to repeat, and to run on many instances at once. After noon it only tells staff. */
export async function runMorning(run: Run, morning: Morning): Promise<{ queued: number }> {
  const { store, content } = run;
  await noticeMoves(store, content);
  // Staff may have let a change go since the day's first run, and were told that it goes tomorrow.
  const isFirst = (await lastRun(store, morning.day))?.day !== morning.day;
  if (isFirst) await releaseMoves(store, morning.day);
  await queue(run, await survey(run, morning.day), morning);
  return inTurn(store, morning.day, (db) =>
    db
      .updateTable('reminder_day')
      .set({ is_finished: 1 })
      .where('day', '=', morning.day)
      .returning('queued')
      .executeTakeFirstOrThrow(),
  );
}
