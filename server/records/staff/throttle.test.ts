import { afterEach, expect, it, vi } from 'vitest';
import { describeOnBothDatabases } from '../../../tests/support/records';
import { ADDRESS, ADMIN, done, staffWithAdmin, tokenOf } from '../../../tests/support/staff';
import { MINUTE } from '../../../domain/time/clock';
import { openStaffTables, type StaffDb } from './tables';
import { ATTEMPT_LIMITS, countAttempt, forgiveAttempt, type Attempt } from './throttle';

const attempt = { email: ADMIN.email, address: ADDRESS };

/** How many of `times` attempts, all made at once, are let through. */
async function allowed(db: StaffDb, times: number, vary = (_: number): Partial<Attempt> => ({})) {
  const attempts = Array.from({ length: times }, (_, n) => ({ ...attempt, ...vary(n) }));
  const refusals = await Promise.all(attempts.map((each) => countAttempt(db, each)));
  return refusals.filter((refusal) => !refusal).length;
}

afterEach(() => void vi.useRealTimers());

describeOnBothDatabases('failed attempts', (database) => {
  it('are cut off in a burst, for that sender alone, and for 15 minutes', async () => {
    const db = await openStaffTables((await database()).records);

    expect(await allowed(db, 25)).toBe(ATTEMPT_LIMITS.pair);
    expect(await allowed(db, 1, () => ({ address: '192.0.2.2' }))).toBe(1);
    vi.setSystemTime(Date.now() + 16 * MINUTE);
    expect(await allowed(db, 1)).toBe(1);
  });

  it('are limited across accounts and across senders', async () => {
    const db = await openStaffTables((await database()).records);

    expect(await allowed(db, 55, (n) => ({ email: `${n}@example.com` }))).toBe(
      ATTEMPT_LIMITS.address,
    );
    expect(await allowed(db, 105, (n) => ({ address: `198.51.100.${n}` }))).toBe(
      ATTEMPT_LIMITS.account,
    );
  });

  it('do not include the ones that worked', async () => {
    const db = await openStaffTables((await database()).records);
    for (let n = 0; n <= ATTEMPT_LIMITS.pair; n++) {
      expect(await countAttempt(db, attempt)).toBeUndefined();
      await forgiveAttempt(db, attempt);
    }
  });

  it('hold back even the right password, until a reset', async () => {
    const db = await database();
    const staff = await staffWithAdmin(db);
    await allowed(await openStaffTables(db.records), ATTEMPT_LIMITS.pair);

    expect(await staff.signIn({ ...ADMIN, address: ADDRESS })).toMatchObject({
      problem: expect.stringContaining('Too many failed attempts'),
    });
    const { link } = done(await staff.reset(ADMIN.email));
    done(await staff.redeemLink(tokenOf(link), { ...ADMIN, name: 'Admin' }));
    expect(await staff.signIn({ ...ADMIN, address: ADDRESS })).toHaveProperty('cookie');
  });
});
