import ICAL from 'ical.js';
import { afterEach, expect, test, vi } from 'vitest';
import { filingsBetween } from '../../../../domain/compliance/filings';
import { icalOf, type FeedObligation } from './ical';

const JUNE = { _key: 'annual', label: 'Form 4', day: 30, month: 6, confirmed: true };
const RULE = {
  _id: 'rule',
  _updatedAt: '2026-12-25T00:00:00Z',
  dueDates: [JUNE],
  provenance: { source: null, signOff: { state: 'none' as const, words: '' } },
};

function eventsOf(obligation: FeedObligation) {
  const filings = filingsBetween([obligation], '2027-01-01', '2027-12-31');
  const text = icalOf(filings, { name: 'Filings', url: 'https://example.com/' });
  return new ICAL.Component(ICAL.parse(text))
    .getAllSubcomponents('vevent')
    .map((event) => new ICAL.Event(event));
}

afterEach(() => vi.unstubAllEnvs());

test.each(['Asia/Kolkata', 'America/Los_Angeles', 'Pacific/Kiritimati'])(
  'a filing fills its own day when the server is in %s',
  (zone) => {
    vi.stubEnv('TZ', zone);
    const [event] = eventsOf(RULE);
    expect([event!.startDate.toString(), event!.endDate.toString()]).toEqual([
      '2027-06-30',
      '2027-07-01',
    ]);
  },
);

test('reminders come at nine in the morning, a month, a week and a day before', () => {
  const alarms = eventsOf(RULE)[0]!.component.getAllSubcomponents('valarm');
  expect(alarms.map((alarm) => String(alarm.getFirstPropertyValue('trigger')))).toEqual([
    '-P29DT15H',
    '-P6DT15H',
    '-PT15H',
  ]);
});

test('an extension updates the event in place', () => {
  const [before] = eventsOf(RULE);
  const dueDates = [{ ...JUNE, extension: { year: 2027, until: '2027-11-30' } }];
  const [after] = eventsOf({ ...RULE, _updatedAt: '2027-06-20T00:00:00Z', dueDates });
  expect(after!.uid).toBe(before!.uid);
  expect(after!.sequence).toBeGreaterThan(before!.sequence);
  expect(after!.startDate.toString()).toBe('2027-11-30');
  expect(after!.description).toContain('Extended from 30 June 2027');
});

test('what is uncertain says so', () => {
  const [event] = eventsOf({ ...RULE, mayApply: true, dueDates: [{ ...JUNE, confirmed: false }] });
  expect(event!.summary).toBe('May apply: Form 4 (date to be confirmed)');
  expect(event!.component.getFirstPropertyValue('status')).toBe('TENTATIVE');
});

test("staff's words stay words", () => {
  const label = `Oil, tyres; ${'वार्षिक विवरणी '.repeat(6)}\\\nEND:VEVENT\nBEGIN:VEVENT`;
  expect(
    eventsOf({ ...RULE, dueDates: [{ ...JUNE, label }] }).map(({ summary }) => summary),
  ).toEqual([label]);
});
