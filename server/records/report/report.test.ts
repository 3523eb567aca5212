import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { NO_ARRIVAL, type Arrival } from '../../../domain/leads/arrival';
import { HOUR, MINUTE } from '../../../domain/time/clock';
import { anEnquiry, openTestEnquiries } from '../../../tests/support/enquiries';
import { describeOnBothDatabases, type TestDatabase } from '../../../tests/support/records';
import { readSettings } from '../../platform/settings';
import { migrate } from '../../platform/storage/migrate';
import { newRow } from '../enquiries/new-row';
import type { NewRow, Store } from '../enquiries/tables';
import { OTHERS, VISITS_PART, type Measure, type VisitStore } from '../visits/tables';
import { createReport, type Breakdown } from '.';
import { addTo, Ledger, noFigures } from './breakdown';
import { checkConversionName } from './google-ads';

const india = (time: string) => new Date(`${time}+05:30`).toISOString();
const NO_LEADS = [
  { status: 'spam' },
  { kind: 'application' },
  { locked_until: india('2028-01-01T00:00') },
] as const;

let references = 10_000;

function lead(time: string, row: Partial<NewRow> = {}, arrival: Partial<Arrival> = {}): NewRow {
  const enquiry = anEnquiry({ arrival: { ...NO_ARRIVAL, ...arrival } });
  return { ...newRow(enquiry, 'enquiry', india(time)), reference: `KT-${references++}`, ...row };
}

/** At noon on 10 March 2027. */
async function open(database: TestDatabase, leads: NewRow[]) {
  const { records, env } = database;
  await (await openTestEnquiries(database)).enquiries.close();
  vi.spyOn(Date, 'now').mockReturnValue(Date.parse(india('2027-03-10T12:00')));
  await migrate(records, VISITS_PART.name, VISITS_PART.migrations);
  for (let from = 0; from < leads.length; from += 200) {
    await (records as Store)
      .insertInto('enquiry')
      .values(leads.slice(from, from + 200))
      .execute();
  }
  const report = createReport(records, readSettings(env));
  const services = new Map([['/esg', 'ESG']]);
  return {
    report,
    figures: (most = 8, from = '2027-03-01', to = '2027-03-04') =>
      report.figures({ period: { from, to }, services, most: () => most }),
    count: (...rows: [day: string, measure: Measure, name: string, total: number][]) =>
      (records as VisitStore)
        .insertInto('visit_count')
        .values(
          rows.map(([day, measure, name, total]) => ({ day: `2027-${day}`, measure, name, total })),
        )
        .execute(),
  };
}

/** Each line that has anything in it, as `name: seen leads won rupees`. */
function linesOf({ named, others, none, unrecorded }: Breakdown): string[] {
  const rest = Object.entries({ others, none, unrecorded }).map(([name, line]) => ({
    ...line,
    name: `[${name}]`,
  }));
  return [...named, ...rest]
    .filter(({ seen, leads }) => seen + leads > 0)
    .map(({ name, seen, leads, won, rupees }) => `${name}: ${seen} ${leads} ${won} ${rupees}`);
}

describeOnBothDatabases('the report', (database) => {
  it('sets visits beside leads, won work and rupees, in every table', async () => {
    const advert = { gclid: 'Cj0', utm_campaign: 'Renewal', landing_page: '/esg' };
    const onEsg = { page: '/esg', service: 'ESG' };
    const { figures, count } = await open(await database(), [
      lead('2027-03-01T10:00', { ...onEsg, status: 'won', quoted_rupees: 150_000 }, advert),
      lead('2027-03-01T11:00', { ...onEsg, status: 'closed', quoted_rupees: 90_000 }, advert),
      lead('2027-03-02T10:00', { page: '/contact', status: 'won' }, { landing_page: '/' }),
      lead('2027-03-04T10:00', { service: 'EPR', status: 'won', quoted_rupees: 200_000 }),
      ...NO_LEADS.map((row) =>
        lead('2027-03-02T10:00', { status: 'won', quoted_rupees: 7, ...row }, advert),
      ),
    ]);
    await count(
      ['03-01', 'source', 'google ads', 10],
      ['03-03', 'source', 'google ads', 5],
      ['03-01', 'source', 'direct', 20],
      ['03-01', 'source', 'bing.com', 3],
      ['03-03', 'source', OTHERS, 2],
      ['03-01', 'campaign', 'renewal', 12],
      ['03-01', 'landing', '/esg', 15],
      ['03-01', 'landing', '/', 25],
      ['03-01', 'view', '/esg', 30],
      ['03-03', 'view', '/', 50],
      ['03-01', 'call', '/', 4],
      ['03-01', 'call', '/esg', 2],
      ['03-03', 'whatsapp', '/esg', 3],
      ['03-01', 'check', '', 7],
      ['03-03', 'unfound', '', 1],
      ['02-28', 'source', 'direct', 1000],
      ['03-05', 'view', '/', 1000],
    );

    const { tables, steps, ...found } = await figures();
    expect(found).toMatchObject({
      total: { seen: 40, leads: 4, won: 3, rupees: 350_000 },
      wonWithoutValue: 1,
      counts: { view: 80, call: 6, whatsapp: 3, check: 7, unfound: 1 },
      mostTapped: [
        { name: '/esg', taps: 5 },
        { name: '/', taps: 4 },
      ],
      countedDays: ['2027-03-01', '2027-03-03'],
    });
    expect(steps.map(({ leads }) => leads)).toEqual([2, 1, 0, 1]);
    const unrecorded = '[unrecorded]: 0 1 1 200000';
    const { source, campaign, landing, page, service } = tables;
    expect([source, campaign, landing, page, service].map(linesOf)).toEqual([
      [
        'google ads: 15 2 1 150000',
        'direct: 20 1 1 0',
        'bing.com: 3 0 0 0',
        '[others]: 2 0 0 0',
        unrecorded,
      ],
      ['renewal: 12 2 1 150000', '[none]: 28 1 1 0', unrecorded],
      ['/esg: 15 2 1 150000', '/: 25 1 1 0', unrecorded],
      ['/esg: 30 2 1 150000', '/contact: 0 1 1 0', '/: 50 0 0 0', unrecorded],
      ['EPR: 0 1 1 200000', 'ESG: 30 2 1 150000', '[none]: 50 1 1 0'],
    ]);

    const short = (await figures(1)).tables.source;
    expect(linesOf(short)).toEqual(['google ads: 15 2 1 150000', '[others]: 25 1 1 0', unrecorded]);
    expect([short.isCut, source.isCut]).toEqual([true, false]);
  });

  it('begins and ends each day at midnight in India', async () => {
    const times = ['02-28T23:59:59.999', '03-01T00:00', '03-01T23:59:59.999', '03-02T00:00'];
    const { figures } = await open(
      await database(),
      [...times, '03-04T23:59:59.999', '03-05T00:00'].map((time) => lead(`2027-${time}`)),
    );
    expect((await figures()).steps.map(({ leads }) => leads)).toEqual([2, 1, 0, 1]);
  });

  it('times first contact among the leads that came through the site', async () => {
    const after = (time: string, row = {}) =>
      lead('2027-03-01T10:00', {
        status: 'contacted',
        contacted_at: india(`2027-${time}`),
        ...row,
      });
    const { figures } = await open(await database(), [
      ...['03-01T10:10', '03-01T11:00', '03-01T12:00', '03-09T10:00'].map((time) => after(time)),
      after('03-01T10:00', { added_by: 'Asha' }),
      lead('2027-03-02T10:00', { status: 'closed' }),
      lead('2027-03-04T12:00'),
      lead('2027-03-03T09:00'),
    ]);
    expect(await figures()).toMatchObject({
      addedByStaff: 1,
      firstContact: {
        contacted: 4,
        median: 90 * MINUTE,
        waiting: 2,
        longestWait: 171 * HOUR,
        untimed: 1,
      },
    });
    expect((await figures(8, '2027-03-05', '2027-03-10')).firstContact).toEqual({
      contacted: 0,
      waiting: 0,
      untimed: 0,
    });
  });

  it('counts once each of more leads than it reads at a time, all from one moment', async () => {
    const won = () => lead('2027-03-01T00:00', { status: 'won', quoted_rupees: 1_000_000_000 });
    const { report, figures } = await open(await database(), Array.from({ length: 501 }, won));
    expect((await figures()).total).toEqual({ seen: 0, leads: 501, won: 501, rupees: 501e9 });
    expect((await report.conversions()).leftOut.noClick).toBe(501);
  });

  it('writes won leads of the last 90 days as Google Ads reads them', async () => {
    const won = { status: 'won', won_at: india('2027-03-05T01:02:03.900') } as const;
    const { report } = await open(await database(), [
      lead('2026-12-10T12:00', {
        ...won,
        reference: 'AA-11111',
        quoted_rupees: 150_000,
        gclid: 'Cj0-a_B',
      }),
      lead('2027-03-01T10:00', { ...won, reference: 'BB-22222', gclid: 'EAIa' }),
      lead('2026-12-10T11:59', { ...won, gclid: 'old' }),
      lead('2027-03-01T10:00', won),
      lead('2027-03-01T10:00', { ...won, gclid: '-A1-B1' }),
      ...[...NO_LEADS, { status: 'closed' } as const].map((row) =>
        lead('2027-03-01T10:00', { ...won, gclid: 'no', ...row }),
      ),
    ]);
    const { ready, leftOut } = await report.conversions();
    expect(leftOut).toEqual({ tooOld: 1, noClick: 1, unfit: 1 });
    expect((await report.writeConversions(ready, 'Won, "signed"')).split('\r\n')).toEqual([
      'Google Click ID,Conversion Name,Conversion Time,Order ID,Conversion Value,Conversion Currency,Ad User Data,Ad Personalization',
      'Cj0-a_B,"Won, ""signed""",2027-03-05T01:02:03+0530,AA-11111,150000,INR,,',
      'EAIa,"Won, ""signed""",2027-03-05T01:02:03+0530,BB-22222,,,,',
      '',
    ]);
  });
});

it.each([
  ['', /Enter the name/],
  ['x'.repeat(101), /at most 100/],
  ['Won\nwork', /one line/],
  ['=1+1', /formula/],
  ['काम मिला (2027)', /^fit$/],
])('judges the conversion name %j', (name, words) => {
  expect(checkConversionName(name) ?? 'fit').toMatch(words);
});

it('lists the names that won most, and loses nothing of the rest', () => {
  const added = fc.array(fc.tuple(fc.string({ maxLength: 1 }), fc.nat(50)), { size: 'medium' });
  const property = fc.property(added, fc.integer({ min: 1, max: 5 }), (entries, most) => {
    const ledger = new Ledger();
    const sums = new Map<string, number>();
    for (const [name, rupees] of entries) {
      ledger.add(name, { leads: 1, rupees });
      sums.set(name, (sums.get(name) ?? 0) + rupees);
    }
    const { named, others, isCut } = ledger.cut(most);
    const whole = noFigures();
    for (const line of [...named, others]) addTo(whole, line);
    expect(whole.leads).toBe(entries.length);
    expect(named.map(({ rupees }) => rupees)).toEqual(
      [...sums.values()].sort((a, b) => b - a).slice(0, most),
    );
    expect(isCut).toBe(sums.size > most);
  });
  fc.assert(property, { seed: 15 });
});
