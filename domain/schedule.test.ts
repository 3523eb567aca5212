import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  faultIn,
  isWaiting,
  overtakenBy,
  readTimestamp,
  readSchedule,
  readSchedules,
  showMoment,
  standingAfter,
} from './schedule';

const NINE_IN_INDIA = Date.parse('2027-01-04T03:30:00Z');
const stored = (fields: object = {}) => ({
  ...{ _id: 's', _rev: '1', documentId: 'a', action: 'publish', at: '2027-01-04T03:30:00Z' },
  ...fields,
});

it.each([
  '2027-01-04T03:30:00.000Z',
  '2027-01-04t03:30z',
  '2027-01-04T09:00:00+05:30',
  '2027-01-04T09:00:00.000000+0530',
  '2027-01-03T22:30:00-05',
  '2027-01-04T09:00:00',
  ' 2027-01-04 09:00 ',
])('%j is nine in the morning in India', (written) => {
  expect(readTimestamp(written)).toBe(NINE_IN_INDIA);
});

it.each([
  '2027-01-04',
  '2027-02-30T09:00Z',
  '2027-01-04T25:00Z',
  '2027-01-04T09:00+99:00',
  '9999-12-31T23:59Z',
  '04/01/2027 09:00',
  'next Monday',
  '1',
  NINE_IN_INDIA,
  null,
])('%j is no time, and is not guessed at', (written) => {
  expect(readTimestamp(written)).toBeUndefined();
});

it('a moment is the same in whatever offset it is written', () => {
  const minutes = fc.integer({ min: 0, max: 60_000_000 });
  fc.assert(
    fc.property(minutes, fc.integer({ min: -720, max: 840 }), (minute, offset) => {
      const clock = (count: number) => new Date(count * 60_000).toISOString();
      const zone = (offset < 0 ? '-' : '+') + clock(Math.abs(offset)).slice(11, 16);
      expect(readTimestamp(clock(minute + offset).replace('Z', zone))).toBe(minute * 60_000);
    }),
    { seed: 13 },
  );
});

it.each([
  ['2027-01-04T03:30Z', 'Monday 4 January 2027 at 9:00 am'],
  ['2027-01-03T18:30Z', 'Monday 4 January 2027 at 12:00 am (as the day begins)'],
  ['2027-01-04T06:30Z', 'Monday 4 January 2027 at 12 noon'],
  ['2027-01-04T18:29Z', 'Monday 4 January 2027 at 11:59 pm'],
])('%s is shown as %s', (moment, words) => {
  expect(showMoment(Date.parse(moment))).toBe(`${words}, India time`);
});

it("a draft's id and a loosely written action ask for the same change", () => {
  expect(readSchedule(stored({ documentId: ' drafts.a', action: 'Publish ' }))).toMatchObject({
    documentId: 'a',
    action: 'publish',
  });
});

it('whatever a script writes either waits or has a fault to show', () => {
  const odd = (sound: string) => fc.oneof(fc.constant(sound), fc.jsonValue(), fc.string());
  const { at } = stored();
  const fields = { documentId: odd('a'), action: odd('publish'), at: odd(at), failure: odd('') };
  fc.assert(
    fc.property(fc.record(fields), (written) => {
      const schedule = readSchedule(stored(written));
      expect(isWaiting(schedule)).toBe(!faultIn(schedule));
    }),
    { seed: 13 },
  );
});

it('a failure stands until the schedule asks for something else', () => {
  const failure = { reason: 'No.', at: 'then', asked: readSchedule(stored()).asked };
  expect(readSchedule(stored({ failure })).failure).toEqual(failure);
  expect(isWaiting(readSchedule(stored({ failure, at: '2027-01-05T03:30Z' })))).toBe(true);
});

it('publishing by hand ends the next publish, but not one that follows an unpublish', () => {
  const on = (day: number, action: string) => stored({ action, at: `2027-01-0${day}T09:00` });
  const run = readSchedules([on(3, 'publish'), on(1, 'publish'), on(2, 'unpublish')]);
  expect(overtakenBy('publish', run)).toEqual([run[0]]);
  expect(overtakenBy('publish', run.slice(1))).toEqual([]);
  expect(standingAfter([{ action: 'unpublish' }], { draft: false, published: true })).toEqual({
    draft: true,
    published: false,
  });
});
