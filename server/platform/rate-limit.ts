import { sql, type Kysely } from 'kysely';
import { stamp } from '../../domain/time/clock';

/** A table of counters. Besides the two columns named here, it has `expires_at`. */
export interface Counters {
  table: string;
  keyColumn: string;
  countColumn: string;
  /** How long a count lasts from its first use, in milliseconds. */
  window: number;
}

export interface RateLimiter<Tables> {
  /** Counts one use. Past `limit`, returns the milliseconds left of the key's window. */
  spend(db: Kysely<Tables>, key: string, limit: number): Promise<number | undefined>;
  /** Takes one use back. */
  refund(db: Kysely<Tables>, key: string): Promise<void>;
  /** Clears every key that starts with `prefix`, which must hold no `%` or `_`. */
  forget(db: Kysely<Tables>, prefix: string): Promise<void>;
  /** Erases the counts whose window has ended. */
  sweep(db: Kysely<Tables>): Promise<void>;
}

/**
 * Counts uses in the database, where every instance shares them. Each step is one statement, so
 * instances cannot race, and takes its `db`, so that it can be part of a transaction.
 */
export function rateLimiter<Tables>(counters: Counters): RateLimiter<Tables> {
  const table = sql.table(counters.table);
  const keyColumn = sql.ref(counters.keyColumn);
  const count = sql.ref(counters.countColumn);

  return {
    async spend(db, key, limit) {
      const now = Date.now();
      const lapsed = sql`${table}.expires_at <= ${stamp(now)}`;
      const { rows } = await sql<{ used: number; expires_at: string }>`
        insert into ${table} (${keyColumn}, ${count}, expires_at)
        values (${key}, 1, ${stamp(now + counters.window)})
        on conflict (${keyColumn}) do update set
          ${count} = case when ${lapsed} then 1 else ${table}.${count} + 1 end,
          expires_at = case when ${lapsed} then excluded.expires_at else ${table}.expires_at end
        returning ${count} as used, expires_at`.execute(db);
      const over = rows.find(({ used }) => used > limit);
      return over && Date.parse(over.expires_at) - now;
    },
    async refund(db, key) {
      await sql`update ${table} set ${count} = ${count} - 1 where ${keyColumn} = ${key}`.execute(
        db,
      );
    },
    async forget(db, prefix) {
      await sql`delete from ${table} where ${keyColumn} like ${`${prefix}%`}`.execute(db);
    },
    async sweep(db) {
      await sql`delete from ${table} where expires_at <= ${stamp()}`.execute(db);
    },
  };
}
