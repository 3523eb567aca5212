/**
 * What a person is owed on a day. It follows from what they have been told and from nothing else, so
 * a morning that was missed, or run twice, needs no mending.
 */
import { filingsBetween, type Dated, type Filing } from '../compliance/filings';
import { addDays, type Day } from '../time/days';
import { DAYS_AHEAD, reminderDays, type Entry } from './entries';

/** Regulators often extend a date long after it has passed. */
export const DAYS_BACK = 400;

/** By `toldKey`: the date that the last mail gave for an entry, and the day of that mail. */
export type Told = Record<string, { day: Day; on: Day } | undefined>;

export const toldKey = ({ site, id }: Entry): string => `${site.id} ${id}`;

/**
 * A filing's last change of date. It is `waiting` until the next day's run, unless staff hold it. It
 * is `reverted` when an older version of its rule came back, as in a restore: nobody chose that date.
 */
export interface Move {
  was: Day;
  on: Day;
  state: 'waiting' | 'held' | 'reverted' | 'released';
}

/** It goes only if staff let it. */
const isHeld = (move?: Move): boolean => move?.state === 'held' || move?.state === 'reverted';

export interface Owed {
  entry: Entry;
  /** The date that they last knew for it, if it has changed since. */
  movedFrom?: Day;
}

/** However many of its reminders have gone by unsent, one makes up for them all. */
export function isReminderOwed(entry: Entry, told: Told, day: Day): boolean {
  if (entry.isDone || entry.day < day) return false;
  const latest = reminderDays(entry).findLast((one) => one <= day);
  if (!latest) return false;
  const last = told[toldKey(entry)];
  return !last || last.on < latest || (entry.own !== undefined && last.day !== entry.day);
}

/** The date that someone takes a filing to have, if that is now wrong and still matters. */
export function outdatedDay(entry: Entry, told: Told, today: Day, move?: Move): Day | undefined {
  if (!entry.filing || entry.isDone) return undefined;
  const known =
    told[toldKey(entry)]?.day ?? (move && entry.since <= move.on ? move.was : entry.day);
  return known !== entry.day && (known >= today || entry.day >= today) ? known : undefined;
}

/** The day by which something must be done. */
export const actBy = ({ apply, day }: Entry, today: Day): Day =>
  apply && apply.by >= today ? apply.by : day;

/** Nearest first, and on one day what is certain before what is not. */
export function owedOn(
  today: Day,
  entries: Entry[],
  told: Told,
  moves: ReadonlyMap<string, Move>,
): Owed[] {
  const rank = ({ entry }: Owed): string =>
    `${actBy(entry, today)} ${Number(entry.mayApply)} ${Number(!entry.confirmed)}`;
  return entries
    .flatMap((entry): Owed | [] => {
      const move = moves.get(entry.id);
      const movedFrom = outdatedDay(entry, told, today, isHeld(move) ? undefined : move);
      const isNews = movedFrom !== undefined && (move?.state ?? 'released') === 'released';
      return isNews || isReminderOwed(entry, told, today) ? { entry, movedFrom } : [];
    })
    .sort((a, b) => rank(a).localeCompare(rank(b)));
}

/** Every filing whose date can still change for anyone. */
export const watchedFilings = <Rule extends Dated>(rules: Rule[], today: Day): Filing<Rule>[] =>
  filingsBetween(rules, addDays(today, -DAYS_BACK), addDays(today, DAYS_AHEAD));

/**
 * The filings whose date is not the known one, and that are worth a mail. A new statutory date
 * moves every year's filing, and only the next of them is news. `lastShown` has the dates that were
 * published but never announced: to put one of those back is no news of the year after.
 */
export function movedFilings<Rule extends Dated>(
  filings: Filing<Rule>[],
  known: ReadonlyMap<string, Day>,
  today: Day,
  lastShown = known,
): { filing: Filing<Rule>; was: Day }[] {
  const seriesOf = ({ id }: Filing): string => id.slice(0, id.lastIndexOf('.'));
  const isExtended = ({ due, statutory }: Filing): boolean => due !== statutory;
  const isAhead = (...days: (Day | undefined)[]): boolean =>
    days.some((day) => day && day >= today);
  const unextended = filings.filter(
    (one) => !isExtended(one) && isAhead(one.due, known.get(one.id), lastShown.get(one.id)),
  );
  const isNext = (filing: Filing): boolean =>
    filing === unextended.find((one) => seriesOf(one) === seriesOf(filing));
  return filings.flatMap((filing) => {
    const was = known.get(filing.id) ?? filing.due;
    const isNews =
      was !== filing.due && isAhead(was, filing.due) && (isExtended(filing) || isNext(filing));
    return isNews ? { filing, was } : [];
  });
}
