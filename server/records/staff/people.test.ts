import { afterEach, describe, expect, it, vi } from 'vitest';
import { createDatabase, describeOnBothDatabases } from '../../../tests/support/records';
import {
  ADDRESS,
  ADMIN,
  done,
  EDITOR,
  join,
  sending,
  staffWithAdmin,
  tokenOf,
} from '../../../tests/support/staff';
import { openStaff } from '.';
import { DAY } from '../../../domain/time/clock';

const welcome = { ...EDITOR, name: 'Front desk', address: ADDRESS };

afterEach(() => void vi.useRealTimers());

describeOnBothDatabases('people', (database) => {
  it('join through a link that works once, even when opened twice at the same moment', async () => {
    const staff = await staffWithAdmin(await database());
    const token = tokenOf(done(await staff.invite({ ...EDITOR, role: 'editor' })).link);
    const results = await Promise.all(
      ['one password', 'another password'].map((password) =>
        staff.redeemLink(token, { ...welcome, password }),
      ),
    );

    expect(results.filter((result) => 'cookie' in result)).toMatchObject([
      { member: { name: 'Front desk', role: 'editor' } },
    ]);
    expect(await staff.readLink(token)).toBeUndefined();
  });

  it('are invited once and signed in twice by double clicks', async () => {
    const staff = await staffWithAdmin(await database());
    const [admin] = await staff.people();
    const typed = { ...EDITOR, role: 'editor' };
    const invited = await Promise.all([1, 2].map(() => staff.invite(typed, admin).then(done)));
    for (const { link } of invited) expect(await staff.readLink(tokenOf(link))).toBeDefined();
    expect(await staff.invite({ ...typed, role: 'admin' }, admin)).toMatchObject({
      problem: expect.stringContaining('"New invitation"'),
    });

    const token = tokenOf(invited[1].link);
    const joined = await Promise.all([1, 2].map(() => staff.redeemLink(token, welcome).then(done)));
    for (const one of joined) expect(await staff.identify(sending(one))).toBeDefined();
    expect(await staff.readLink(tokenOf(invited[0].link))).toBeUndefined();
    expect(await staff.invite(typed, admin)).toHaveProperty('problem');
  });

  it('lose their sign-ins, and the links that they made, when removed', async () => {
    const staff = await staffWithAdmin(await database());
    const leaver = await join(staff, EDITOR, 'admin');
    const { link } = done(await staff.reset(ADMIN.email, leaver.member));
    done(await staff.remove(EDITOR.email));

    expect(await staff.identify(sending(leaver))).toBeUndefined();
    expect(await staff.readLink(tokenOf(link))).toBeUndefined();
  });

  it('keep one admin when two remove each other at once', async () => {
    const db = await database();
    const staff = await staffWithAdmin(db);
    await join(staff, EDITOR, 'admin');
    // SQLite's driver waits for a lock synchronously, so one process may hold only one connection.
    const other = db.databaseUrl ? await openStaff(await db.connect()) : staff;
    await Promise.all([staff.remove(ADMIN.email), other.remove(EDITOR.email)]);

    expect(await staff.people()).toMatchObject([{ role: 'admin' }]);
  });
});

describe('the first admin', () => {
  it('comes from a set-up link, which ends every other set-up link', async () => {
    const staff = await openStaff((await createDatabase()).records);
    const first = tokenOf((await staff.ensureAdmin())!);
    const second = tokenOf((await staff.ensureAdmin())!);

    expect(done(await staff.redeemLink(first, welcome)).member.role).toBe('admin');
    expect(await staff.readLink(second)).toBeUndefined();
    expect(await staff.ensureAdmin()).toBeUndefined();
  });

  it('is not brought back or reset by a restart', async () => {
    const staff = await staffWithAdmin(await createDatabase());
    await join(staff, EDITOR, 'admin');
    done(await staff.remove(ADMIN.email));
    await staff.ensureAdmin(ADMIN);

    expect(await staff.people()).toMatchObject([{ email: EDITOR.email }]);
  });

  it('is refused a short password, by the name of its setting', async () => {
    const staff = await openStaff((await createDatabase()).records);
    await expect(staff.ensureAdmin({ ...ADMIN, password: 'short' })).rejects.toThrow(
      'ADMIN_PASSWORD: The password must have at least 8 characters.',
    );
  });

  it('cannot be removed or made an editor while the other admin is only invited', async () => {
    const staff = await staffWithAdmin(await createDatabase());
    done(await staff.invite({ ...EDITOR, role: 'admin' }));
    const refusal = { problem: expect.stringContaining('only admin') };

    expect(await staff.remove(ADMIN.email)).toEqual(refusal);
    expect(await staff.setRole(ADMIN.email, 'editor')).toEqual(refusal);
    expect(await staff.setRole(ADMIN.email, 'consultant')).toEqual(refusal);
  });
});

describe('a one-time link', () => {
  it('survives a weak password, but not its expiry or a newer link', async () => {
    const staff = await staffWithAdmin(await createDatabase());
    const first = tokenOf(done(await staff.invite({ ...EDITOR, role: 'editor' })).link);

    for (const password of ['short', ' '.repeat(20), EDITOR.email, 'x'.repeat(257)]) {
      expect(await staff.redeemLink(first, { ...welcome, password })).toMatchObject({
        field: 'password',
      });
    }
    expect(await staff.readLink(first)).toMatchObject({ purpose: 'invitation' });

    const second = tokenOf(done(await staff.reset(EDITOR.email)).link);
    expect(await staff.readLink(first)).toBeUndefined();
    vi.setSystemTime(Date.now() + 8 * DAY);
    expect(await staff.redeemLink(second, welcome)).toHaveProperty('problem');
  });

  it('resets a password, and ends the sign-ins made with the old one', async () => {
    const staff = await staffWithAdmin(await createDatabase());
    const before = sending(await join(staff));
    const { link } = done(await staff.reset(EDITOR.email));
    done(await staff.redeemLink(tokenOf(link), { ...welcome, password: 'another password' }));

    expect(await staff.identify(before)).toBeUndefined();
    expect(await staff.signIn({ ...EDITOR, address: ADDRESS })).toHaveProperty('problem');
  });

  it.each(['editor', 'consultant'])('ends when the admin who made it is made %s', async (role) => {
    const staff = await staffWithAdmin(await createDatabase());
    const demoted = await join(staff, EDITOR, 'admin');
    const { link } = done(await staff.reset(ADMIN.email, demoted.member));
    done(await staff.setRole(EDITOR.email, role));

    expect(await staff.identify(sending(demoted))).toMatchObject({ role });
    expect(await staff.readLink(tokenOf(link))).toBeUndefined();
  });
});

describe('an invitation', () => {
  it.each([
    [{ email: 'no-at-sign' }, 'email'],
    [{ email: 'a@example.com, b@example.com' }, 'email'],
    [{ email: ' ADMIN@example.com' }, 'email'],
    [{ role: 'owner' }, 'role'],
    [{ name: 'n'.repeat(101) }, 'name'],
  ])('with %o is refused at its %s', async (fault, field) => {
    const staff = await openStaff((await createDatabase()).records);
    done(await staff.invite({ email: ADMIN.email, role: 'admin' }));

    expect(await staff.invite({ ...EDITOR, role: 'editor', ...fault })).toMatchObject({ field });
  });

  it('lets nobody in before it is accepted', async () => {
    const staff = await openStaff((await createDatabase()).records);
    done(await staff.invite({ ...EDITOR, role: 'editor' }));

    expect(await staff.signIn({ ...EDITOR, password: '', address: ADDRESS })).toHaveProperty(
      'problem',
    );
  });
});
