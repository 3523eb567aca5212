import { expect, it } from 'vitest';
import { anEnquiry, insertEnquiries } from '../../../../tests/support/enquiries';
import { openTestTeam } from '../../../../tests/support/leads';
import { describeOnBothDatabases, type TestDatabase } from '../../../../tests/support/records';
import { done } from '../../../../tests/support/staff';
import { openStaff } from '../../staff';
import { unassignLeads } from './leaver';

const EPR = { id: 'epr', title: 'EPR' };
const ESG = { id: 'esg', title: 'ESG' };

/** Ravi gets the leads for EPR. */
async function withRoute(database: TestDatabase) {
  const team = await openTestTeam(database);
  const { routing } = team.enquiries;
  await routing.follow([EPR, ESG]);
  await routing.set(new Map([[EPR.id, team.ravi.id]]));
  const owners = async () => (await team.rows()).map(({ owner_id }) => owner_id);
  return { ...team, routing, owners };
}

describeOnBothDatabases('owners by service', (database) => {
  it('gives a new lead to its owner, and says so', async () => {
    const { enquiries, inbox, ravi, timeline } = await withRoute(await database());
    for (const service of ['EPR', 'ESG', '']) await enquiries.receive(anEnquiry({ service }));
    const { entries } = await ravi.inbox.page({ view: 'mine' });
    expect(entries).toMatchObject([{ service: 'EPR' }]);
    expect(await timeline(entries[0].id)).toEqual([': owner  > Ravi']);
    expect((await inbox.page({})).counts.unassigned).toBe(2);
  });

  it('gives a suspect to nobody until it is let in', async () => {
    const { store, inbox, ravi, owners } = await withRoute(await database());
    const [id] = await insertEnquiries(store, [{ service: 'EPR', trap: 'x' }]);
    expect(await owners()).toEqual([null]);
    await inbox.change(id, { wanted: { status: 'new' } });
    expect(await owners()).toEqual([ravi.id]);
  });

  it('follows a service that is renamed, and still lists one that is withdrawn', async () => {
    const { enquiries, routing, ravi, owners } = await withRoute(await database());
    await routing.follow([{ ...EPR, title: 'EPR returns' }]);
    await enquiries.receive(anEnquiry({ service: 'EPR returns' }));
    expect(await owners()).toEqual([ravi.id]);

    await routing.follow([]);
    expect(await routing.list()).toEqual([
      { id: EPR.id, title: 'EPR returns', ownerId: ravi.id, isPublished: false },
    ]);
    await routing.set(new Map([[EPR.id, null]]));
    expect(await routing.list()).toEqual([]);
  });
});

describeOnBothDatabases('someone who leaves', (database) => {
  it('has no leads or services afterwards, and the timeline says what they had', async () => {
    const { store, staff, inbox, routing, asha, ravi, owners, timeline } = await withRoute(
      await database(),
    );
    const [won, open] = await insertEnquiries(store, [
      { service: 'EPR', row: { status: 'won' } },
      { service: 'EPR' },
      { row: { owner_id: asha.id } },
    ]);
    done(await staff.remove(ravi.email));

    expect((await owners()).filter(Boolean)).toEqual([asha.id]);
    expect(await timeline(won)).toContain(': owner Ravi > ');
    expect(await routing.list()).toMatchObject([{ ownerId: null }, { ownerId: null }]);
    expect(await inbox.change(open, { wanted: { ownerId: ravi.id } })).toEqual({
      outcome: 'no-such-owner',
    });
    expect(await routing.set(new Map([[ESG.id, ravi.id]]))).toBe(false);
  });

  it('keeps none of the leads that come to them as they are removed', async () => {
    const { enquiries, store, staff, inbox, ravi, owners } = await withRoute(await database());
    const ids = await insertEnquiries(store, Array<object>(4).fill({}));
    await Promise.all([
      ...ids.map((id) => enquiries.receive(anEnquiry({ service: 'EPR', message: id }))),
      ...ids.map((id) => inbox.change(id, { wanted: { ownerId: ravi.id } })),
      staff.remove(ravi.email),
    ]);
    expect(await owners()).toEqual(Array(8).fill(null));
  });

  it('can be removed before the site has ever started', async () => {
    const staff = await openStaff((await database()).records, {}, unassignLeads);
    done(await staff.invite({ email: 'early@firm.example', role: 'editor' }));
    done(await staff.remove('early@firm.example'));
    expect(await staff.people()).toEqual([]);
  });
});
