import { expect, it, vi } from 'vitest';
import { insertEnquiries, openTestEnquiries } from '../../../../tests/support/enquiries';
import { describeOnBothDatabases } from '../../../../tests/support/records';

describeOnBothDatabases('the trend', (database) => {
  it('counts real enquiries by Indian week and by service', async () => {
    vi.spyOn(Date, 'now').mockReturnValue(Date.parse('2027-03-17T06:00:00Z'));
    const { inbox, store } = await openTestEnquiries(await database());
    const sundayNight = '2027-03-14T18:29:59.999Z';
    const monday = '2027-03-14T18:30:00.000Z';
    await insertEnquiries(store, [
      { at: '2027-02-01T00:00:00.000Z', service: 'Too old' },
      { at: sundayNight, service: 'ESG', row: { status: 'won' } },
      { at: monday, service: 'ESG' },
      { at: monday },
      { at: monday, trap: 'x' },
      { at: monday, row: { kind: 'application' } },
    ]);

    expect(await inbox.trend(3)).toEqual({
      weeks: [
        { start: '2027-02-28T18:30:00.000Z', count: 0, won: 0 },
        { start: '2027-03-07T18:30:00.000Z', count: 1, won: 1 },
        { start: monday, count: 2, won: 0 },
      ],
      services: [
        { service: 'ESG', count: 2, won: 1 },
        { service: '', count: 1, won: 0 },
      ],
    });
  });
});
