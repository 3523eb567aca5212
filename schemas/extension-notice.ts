// An extended due date, as a notice for the bar above every page.

import { filingsBetween, type Dated, type DueDate } from '../domain/compliance/filings';
import { readEnd } from '../domain/firm/entries';
import { MINUTE, stamp } from '../domain/time/clock';
import { isDay, showDay, type Day } from '../domain/time/days';
import { draftIdOf, isSame, Outdated, type Change, type Stored } from './checklist/changes';
import { SETTINGS_ID } from './checklist/finding';
import { isObject, type ContentDocument } from './document-fields';

export interface ExtensionNotice {
  _type: 'notice';
  text: string;
  document: { _type: 'reference'; _ref: string; _weak: true };
  until: string;
}

/** One for each of a rule's extensions that has yet to run out. It ends with its last day. */
export function extensionNotices(rule: Dated, today: Day): ExtensionNotice[] {
  const dueDates = Array.isArray(rule.dueDates) ? rule.dueDates : [];
  return dueDates.flatMap((dueDate: DueDate | null) => {
    const until = dueDate?.extension?.until;
    if (!dueDate || !isDay(until) || until < today) return [];
    return filingsBetween([{ ...rule, dueDates: [dueDate] }], until, until)
      .filter(({ due, statutory }) => due !== statutory)
      .map(({ label, statutory }) => ({
        _type: 'notice',
        text: `${label}: the last date is extended from ${showDay(statutory)} to ${showDay(until)}.`,
        document: { _type: 'reference', _ref: rule._id.replace(/^drafts\./, ''), _weak: true },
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

/** Somebody is preparing a notice, which is theirs to publish. */
export function hasOwnNotice(
  draft: ContentDocument | null | undefined,
  published: ContentDocument | null | undefined,
): boolean {
  return shownNotice(draft) !== undefined && !isSame(draft?.notice, published?.notice);
}

/** Puts a notice in the bar, provided that it takes the place of no other than `replacing`. */
export function announcing(stored: Stored, notice: ExtensionNotice, replacing?: string): Change[] {
  const [published, draft] = [stored.get(SETTINGS_ID), stored.get(draftIdOf(SETTINGS_ID))];
  if (!published) throw new Outdated('Publish Settings first: the notice is kept there.');
  if (isSame(published.notice, notice)) return [];
  const shown = shownNotice(published);
  if (shown && shown !== replacing) {
    throw new Outdated('Somebody has just put up another notice, so nothing was changed.');
  }
  return [published, ...(draft && !hasOwnNotice(draft, published) ? [draft] : [])].map(
    (before) => ({ id: before._id, before, after: { ...before, notice } }),
  );
}
