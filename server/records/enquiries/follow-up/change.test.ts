import { expect, it } from 'vitest';
import { DAY } from '../../../../domain/time/clock';
import { insertEnquiries, skipAhead } from '../../../../tests/support/enquiries';
import { openTestTeam } from '../../../../tests/support/leads';
import { describeOnBothDatabases } from '../../../../tests/support/records';
import type { Status } from '../enquiry';

describeOnBothDatabases('changing a lead', (database) => {
  it('records who changed what, and a repeat changes nothing', async () => {
    const { store, asha, ravi, timeline } = await openTestTeam(await database());
    const [id] = await insertEnquiries(store, [{}]);
    const wanted = { ownerId: ravi.id, nextActionOn: '2027-03-01', quotedRupees: 150_000 };
    const wish = { wanted, seen: { ownerId: null, nextActionOn: null, quotedRupees: null } };

    const outcomes = await Promise.all([1, 2, 3].map(() => asha.inbox.change(id, wish)));

    expect(outcomes.map(({ outcome }) => outcome).sort()).toEqual([
      'changed',
      'unchanged',
      'unchanged',
    ]);
    expect(await asha.inbox.find(id)).toMatchObject({ ...wanted, ownerName: 'Ravi' });
    expect(await timeline(id)).toEqual([
      'Asha: owner  > Ravi',
      'Asha: next-action  > 2027-03-01',
      'Asha: value  > 150000',
    ]);
  });

  it('keeps when it was first contacted, and when it was last won', async () => {
    const { store, inbox } = await openTestTeam(await database());
    const [id, wonAtOnce] = await insertEnquiries(store, [{}, {}]);
    for (const status of ['closed', 'contacted', 'won', 'contacted', 'won'] as Status[]) {
      await inbox.change(id, { wanted: { status } });
      skipAhead(DAY);
    }
    const times = (await inbox.history(id)).changes.map(({ at }) => at);
    expect(await inbox.find(id)).toMatchObject({ contactedAt: times[1], wonAt: times[4] });

    await inbox.change(wonAtOnce, { wanted: { status: 'won' } });
    const [{ at }] = (await inbox.history(wonAtOnce)).changes;
    expect(await inbox.find(wonAtOnce)).toMatchObject({ contactedAt: at, wonAt: at });
    await inbox.change(wonAtOnce, { wanted: { status: 'closed' } });
    expect(await inbox.find(wonAtOnce)).toMatchObject({ contactedAt: at, wonAt: null });

    const [older] = await insertEnquiries(store, [{ row: { status: 'contacted' } }]);
    await inbox.change(older, { wanted: { status: 'won' } });
    expect(await inbox.find(older)).toMatchObject({ status: 'won', contactedAt: null });
  });

  it('lets one of two people set a field, tells the other, and saves none of their post', async () => {
    const { store, asha, ravi } = await openTestTeam(await database());
    const [id] = await insertEnquiries(store, [{}]);
    const seen = { quotedRupees: null };
    const outcomes = await Promise.all([
      asha.inbox.change(id, { wanted: { quotedRupees: 1, nextActionOn: '2027-03-01' }, seen }),
      ravi.inbox.change(id, { wanted: { quotedRupees: 2, ownerId: ravi.id }, seen }),
    ]);

    const first = outcomes.findIndex(({ outcome }) => outcome === 'changed');
    expect(outcomes[1 - first]).toMatchObject({
      outcome: 'overtaken',
      unseen: [{ author: ['Asha', 'Ravi'][first], field: 'value', became: `${first + 1}` }],
    });
    expect(await asha.inbox.find(id)).toMatchObject(
      first ? { quotedRupees: 2, nextActionOn: null } : { quotedRupees: 1, ownerId: null },
    );
  });

  it('keeps both changes when they are to different fields', async () => {
    const { store, asha, ravi } = await openTestTeam(await database());
    const [id] = await insertEnquiries(store, [{}]);
    const seen = { status: 'new', quotedRupees: null } as const;
    await asha.inbox.change(id, { wanted: { status: 'won' }, seen });
    await ravi.inbox.change(id, { wanted: { quotedRupees: 5 }, seen });
    expect(await asha.inbox.find(id)).toMatchObject({ status: 'won', quotedRupees: 5 });
  });

  it('has a reason only while it is closed', async () => {
    const { store, asha, ravi, timeline } = await openTestTeam(await database());
    const [id] = await insertEnquiries(store, [{}]);
    await asha.inbox.change(id, { wanted: { status: 'closed', lostReason: 'Price' } });
    await ravi.inbox.change(id, { wanted: { status: 'won' } });

    expect(await asha.inbox.change(id, { wanted: { lostReason: 'Too far' } })).toMatchObject({
      unseen: [{ author: 'Ravi', became: 'won' }],
      now: { lostReason: '' },
    });
    expect(await timeline(id)).toContain('Ravi: reason Price > ');
  });

  it('gives an application a status and nothing else', async () => {
    const { store, meera } = await openTestTeam(await database());
    const [id] = await insertEnquiries(store, [{ row: { kind: 'application' } }]);
    await meera.inbox.change(id, { wanted: { status: 'closed', ownerId: meera.id } });
    expect(await meera.inbox.find(id)).toMatchObject({ status: 'closed', ownerId: null });
  });
});
