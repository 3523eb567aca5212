import { expect, it } from 'vitest';
import { Outdated, storedOf } from './checklist/changes';
import { announcing, extensionNotices, isInBar } from './extension-notice';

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
