import fc from 'fast-check';
import { expect, it } from 'vitest';
import { STATES } from '../domain/compliance/states';
import { Outdated, storedOf } from './checklist/changes';
import { announcing, extensionNotices, isInBar, staleNotice } from './extension-notice';
import { MAX_NOTICE_LENGTH } from './objects/notice';

const extension = { year: 2126, until: '2126-07-31' };
const dueDate = { _key: 'a', label: 'Annual return', day: 30, month: 6 };
const rule = { _id: 'drafts.rule', dueDates: [{ ...dueDate, extension }, dueDate] };
const notice = extensionNotices(rule, '2126-07-31')[0]!;

const settings = (notice?: object, _id = 'siteSettings') => ({
  _id,
  _type: 'siteSettings',
  notice,
});
const DRAFT = 'drafts.siteSettings';
const holiday = { text: 'Closed for Diwali' };
const changed = (replacing: string | undefined, ...stored: ReturnType<typeof settings>[]) =>
  announcing(storedOf(stored), notice, replacing).map(({ id }) => id);

it('announces an extension through its last day in India, and not after', () => {
  expect(notice).toMatchObject({
    text: 'Annual return: the last date is extended from 30 June 2126 to 31 July 2126.',
    document: { _ref: 'rule' },
    until: '2126-07-31T18:29:00.000Z',
  });
  expect(extensionNotices(rule, '2126-08-01')).toEqual([]);
});

it('replaces only the notice that the person was shown, or one that has ended', () => {
  expect(() => changed(undefined, settings(holiday))).toThrow(Outdated);
  expect(changed(holiday.text, settings(holiday))).toEqual(['siteSettings']);
  expect(changed(undefined, settings({ ...holiday, until: '2020-01-01' }))).toHaveLength(1);
  expect(changed(undefined, settings(notice))).toEqual([]);
});

it('reaches a draft of Settings, unless that has a notice of its own', () => {
  expect(changed(holiday.text, settings(holiday), settings(holiday, DRAFT))).toContain(DRAFT);
  expect(changed(undefined, settings(), settings(holiday, DRAFT))).toEqual(['siteSettings']);
});

it('knows its notice when reworded, but not once the date has moved again', () => {
  expect(isInBar(settings({ ...notice, text: 'More time!' }), notice)).toBe(true);
  expect(isInBar(settings({ ...notice, until: '2126-07-15T18:29:00.000Z' }), notice)).toBe(false);
});

const textIn = (states: string[], label = dueDate.label) =>
  extensionNotices(
    { _id: 'rule', states, dueDates: [{ ...dueDate, label, extension }] },
    '2126-07-01',
  )[0]!.text;

it('names the states of a rule that is not national', () => {
  expect(textIn(['TG', 'AP'])).toBe(
    'In Andhra Pradesh and Telangana: the last date for Annual return is extended from 30 June 2126 to 31 July 2126.',
  );
  expect(textIn(Object.keys(STATES))).toMatch(/^In some states: the last date for Annual return /);
});

it('fits the bar and keeps both dates, whatever the states and the label', () => {
  const labels = fc.string({ minLength: 1, maxLength: 120, size: 'max' });
  fc.assert(
    fc.property(fc.subarray(Object.keys(STATES), { minLength: 1 }), labels, (states, label) => {
      const text = textIn(states, label);
      expect(text.length).toBeLessThanOrEqual(MAX_NOTICE_LENGTH);
      expect(text).toMatch(/^In .* from 30 June 2126 to 31 July 2126\.$/);
    }),
    { seed: 1 },
  );
});

it.each([
  ['stands', '2126-07-31', {}, false],
  ['stands, and the notice ends sooner', '2126-07-31', { until: '2126-07-05' }, false],
  ['is shortened', '2126-07-01', {}, true],
  ['is lengthened', '2126-08-31', {}, true],
  ['is removed', undefined, {}, true],
  ['is removed, and the notice was reworded', undefined, { text: 'File by 31 July 2126' }, true],
  ['is removed, and the notice has ended', undefined, { until: '2020-01-01' }, false],
  ["is removed, and the notice is another rule's", undefined, { document: { _ref: 'b' } }, false],
  ['is removed, and the notice is of something else', undefined, { text: 'A new guide' }, false],
  [
    'is removed, and the notice is a reminder',
    undefined,
    { text: 'Due 30 June 2126', until: '2126-06-30' },
    false,
  ],
])('tells whether the bar is out of date when the extension %s', (_, until, edits, isStale) => {
  const now = { _id: 'rule', dueDates: [{ ...dueDate, extension: { year: 2126, until } }] };
  expect(staleNotice(settings({ ...notice, ...edits }), now, '2126-06-01') !== undefined).toBe(
    isStale,
  );
});

it('takes down only the notice that the person was shown', () => {
  const [change] = announcing(storedOf([settings(notice)]), undefined, notice.text);
  expect(change?.after).toStrictEqual({ _id: 'siteSettings', _type: 'siteSettings' });
  expect(() => announcing(storedOf([settings(holiday)]), undefined, notice.text)).toThrow(Outdated);
});
