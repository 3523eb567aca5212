// An extended due date, as a notice for the bar above every page.

import {
  filingsBetween,
  type Dated,
  type DueDate,
  type Filing,
} from '../domain/compliance/filings';
import { statesIn, showStates } from '../domain/compliance/states';
import { readEnd } from '../domain/firm/entries';
import { MINUTE, stamp } from '../domain/time/clock';
import { isDay, showDay, todayInIndia, type Day } from '../domain/time/days';
import { draftIdOf, publishedIdOf } from '../domain/document-ids';
import { isSame, Outdated, type Change, type Stored } from './checklist/changes';
import { SETTINGS_ID } from './checklist/finding';
import { isObject, withValueAt, type ContentDocument } from './document-fields';
import { MAX_NOTICE_LENGTH } from './objects/notice';

export interface ExtensionNotice {
  _type: 'notice';
  text: string;
  document: { _type: 'reference'; _ref: string; _weak: true };
  until: string;
}

type Rule = Dated & { states?: unknown };

/** A rule for some states says so first. Where room is short their names go, then the label's end. */
function wordsFor({ obligation, label, statutory, due }: Filing<Rule>): string {
  const states = statesIn(obligation.states);
  const change = `is extended from ${showDay(statutory)} to ${showDay(due)}.`;
  if (states.length === 0) return `${label}: the last date ${change}`;
  const words = (where: string, what: string): string =>
    `In ${where}: the last date for ${what} ${change}`;
  const named = words(showStates(states), label);
  if (named.length <= MAX_NOTICE_LENGTH) return named;
  const where = states.length === 1 ? showStates(states) : 'some states';
  const room = MAX_NOTICE_LENGTH - words(where, '').length;
  return words(where, label.length > room ? `${label.slice(0, room - 1)}…` : label);
}

const dueDatesOf = ({ dueDates }: Rule): DueDate[] =>
  Array.isArray(dueDates) ? dueDates.filter(Boolean) : [];

export const lastDayOf = ({ until }: ExtensionNotice): Day => todayInIndia(new Date(until));

/** One for each of a rule's extensions that has yet to run out. It ends with its last day. */
export function extensionNotices(rule: Rule, today: Day): ExtensionNotice[] {
  return dueDatesOf(rule).flatMap((dueDate) => {
    const until = dueDate.extension?.until;
    if (!isDay(until) || until < today) return [];
    return filingsBetween([{ ...rule, dueDates: [dueDate] }], until, until)
      .filter(({ due, statutory }) => due !== statutory)
      .map((filing) => ({
        _type: 'notice',
        text: wordsFor(filing),
        document: { _type: 'reference', _ref: publishedIdOf(rule._id), _weak: true },
        until: stamp((readEnd(until) ?? 0) - MINUTE),
      }));
  });
}

/** The words that visitors see in the bar, if any. */
export function shownNotice(settings: ContentDocument | null | undefined): string | undefined {
  const { text, until } = isObject(settings?.notice) ? settings.notice : {};
  const hasEnded = (readEnd(until) ?? Infinity) <= Date.now();
  return (typeof text === 'string' && !hasEnded && text.trim()) || undefined;
}

/** Staff may have reworded it in Settings. */
export function isInBar(settings: ContentDocument | null, notice: ExtensionNotice): boolean {
  const { document, until } = isObject(settings?.notice) ? settings.notice : {};
  const isAbout = isObject(document) && document._ref === notice.document._ref;
  return isAbout && until === notice.until && shownNotice(settings) !== undefined;
}

/**
 * The words in the bar, if they lead to this rule and announce a date that it no longer has. They
 * may have been reworded, so they count if they speak of an extension or give their own last day.
 */
export function staleNotice(
  settings: ContentDocument | null,
  rule: Rule,
  today: Day,
): string | undefined {
  const text = shownNotice(settings);
  const { document, until } = isObject(settings?.notice) ? settings.notice : {};
  if (!text || !isObject(document) || document._ref !== rule._id) return undefined;
  const gives = (day: Day): boolean => new RegExp(`\\b${showDay(day)}`).test(text);
  const isCurrent = (notice: ExtensionNotice): boolean =>
    notice.until === until || gives(lastDayOf(notice));
  if (extensionNotices(rule, today).some(isCurrent)) return undefined;
  if (/\bexten[ds]/i.test(text)) return text;

  const end = readEnd(until);
  const day = end ? todayInIndia(new Date(end - 1)) : undefined;
  if (!day || !gives(day)) return undefined;
  const isDue = filingsBetween([{ ...rule, dueDates: dueDatesOf(rule) }], day, day).length > 0;
  return isDue ? undefined : text;
}

/** Somebody is preparing a notice, which is theirs to publish. */
export function hasOwnNotice(
  draft: ContentDocument | null | undefined,
  published: ContentDocument | null | undefined,
): boolean {
  return shownNotice(draft) !== undefined && !isSame(draft?.notice, published?.notice);
}

/** Puts a notice in the bar, or none, provided that it takes the place of no other than `replacing`. */
export function announcing(
  stored: Stored,
  notice: ExtensionNotice | undefined,
  replacing?: string,
): Change[] {
  const [published, draft] = [stored.get(SETTINGS_ID), stored.get(draftIdOf(SETTINGS_ID))];
  if (!published) throw new Outdated('Publish Settings first: the notice is kept there.');
  if (isSame(published.notice, notice)) return [];
  const shown = shownNotice(published);
  if (shown && shown !== replacing) {
    throw new Outdated('Somebody has just put up another notice, so nothing was changed.');
  }
  return [published, ...(draft && !hasOwnNotice(draft, published) ? [draft] : [])].map(
    (before) => ({ id: before._id, before, after: withValueAt(before, ['notice'], notice) }),
  );
}
