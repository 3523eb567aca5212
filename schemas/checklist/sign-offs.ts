// What the checklist says of sign-offs, and how it signs a whole list.

import {
  stampOf,
  standingOf,
  STANDINGS,
  type Standing,
} from '../../domain/compliance/rules/sign-off';
import { fingerprintOf } from '../../domain/compliance/rules/substance';
import { todayInIndia, type Day } from '../../domain/time/days';
import { draftIdOf } from '../../domain/document-ids';
import { valueAt, withValueAt, type ContentDocument } from '../document-fields';
import { Outdated, type Change, type Stored } from './changes';
import { documentName, finding, type Finding } from './finding';

/** The types that are signed off as one list, with what staff call them. */
export const LISTS = { trade: 'trades', board: 'Boards' } as const;
export type List = keyof typeof LISTS;

export interface Unsigned {
  document: ContentDocument;
  standing: Standing;
}

/** Lapsed ones come first: they are few, and were thought to be done. */
export function unsigned(documents: ContentDocument[], type: string): Unsigned[] {
  const today = todayInIndia();
  return documents
    .filter(({ _id, _type }) => _type === type && !_id.includes('.'))
    .map((document) => ({ document, standing: standingOf(document, today) }))
    .filter(({ standing }) => standing !== 'signed')
    .sort((a, b) => Number(b.standing === 'lapsed') - Number(a.standing === 'lapsed'));
}

/** The ids to tick as a list comes up: all at first, and later those left ticked and unchanged since. */
export function keptTicks(now: Unsigned[], before: Unsigned[], ticks: string[]): string[] {
  const read = new Map(before.map(({ document }) => [document._id, fingerprintOf(document)]));
  const isKept = (document: ContentDocument): boolean =>
    ticks.includes(document._id) && read.get(document._id) === fingerprintOf(document);
  return now.flatMap(({ document }) => (read.size === 0 || isKept(document) ? document._id : []));
}

export function unsignedRules(documents: ContentDocument[]): Finding[] {
  return unsigned(documents, 'obligation').map(({ document, standing }) => {
    const by = valueAt(document, ['signOff', 'by']);
    const path = typeof by === 'string' && by.trim() ? 'signOff.on' : 'signOff.by';
    return finding({ document, path }, STANDINGS[standing]);
  });
}

const NAMED = 3;

/** Such as `2 of 36 are not signed off. Lapsed: Goa's Board.` Nothing once all are. */
export function leftToSign(documents: ContentDocument[], type: List): string | undefined {
  const left = unsigned(documents, type);
  if (left.length === 0) return undefined;
  const all = documents.filter(({ _type }) => _type === type).length;
  const count = `${left.length} of ${all} ${left.length === 1 ? 'is' : 'are'} not signed off.`;
  const lapsed = left.flatMap(({ document, standing }) =>
    standing === 'lapsed' ? documentName(document) : [],
  );
  if (lapsed.length === 0) return count;
  const more = lapsed.length > NAMED ? `, and ${lapsed.length - NAMED} more` : '';
  return `${count} Lapsed after a change: ${lapsed.slice(0, NAMED).join('; ')}${more}.`;
}

export interface Signing {
  by: string;
  on: Day;
  /** Removes what is under 'Not yet confirmed'. Doing so afterwards would lapse the sign-off. */
  isSettled?: boolean;
}

/** Signs off documents, provided that each still says what was read. */
export function signingOff(
  stored: Stored,
  read: ContentDocument[],
  { by, on, isSettled }: Signing,
): Change[] {
  const today = todayInIndia();
  return read.flatMap((document) => {
    const published = stored.get(document._id);
    if (!published) return [];
    if (fingerprintOf(published) !== fingerprintOf(document)) {
      throw new Outdated(
        `Somebody changed '${documentName(published)}' while you were reading, so nothing is signed off. Untick it, or close this and open it again to read it. Your other ticks are kept.`,
      );
    }
    const settled = (each: ContentDocument): ContentDocument =>
      isSettled && each.unconfirmed === published.unconfirmed
        ? withValueAt(each, ['unconfirmed'], undefined)
        : each;
    // A draft gets the stamp of what was read, so one that says something else will lapse.
    const signOff = { by, on, stamp: stampOf(settled(published), on, today) };
    return [published, stored.get(draftIdOf(document._id))].flatMap((before) =>
      before && standingOf(before, today) !== 'signed'
        ? { id: before._id, before, after: { ...settled(before), signOff } }
        : [],
    );
  });
}
