/** A person's sites, worked out into dated entries, each with the days on which it is reminded of. */
import { filingsBetween, type Filing } from '../compliance/filings';
import { rulesIn } from '../compliance/rules/in-state';
import type { Rule } from '../compliance/rules/rule';
import type { SignOffStatus } from '../compliance/rules/sign-off';
import type { Board, StateCode } from '../compliance/states';
import { addDays, type Day } from '../time/days';
import type { ReminderSettings, Source } from './settings';
import type { Following, OwnDate, Site } from './sites';

export interface RemindedRule extends Rule {
  _updatedAt: string;
  provenance: { source: Source | null; signOff: SignOffStatus };
  /** The slug of the service that handles it. */
  service: string | null;
}

/** All that reminders take from the dataset. */
export interface ReminderContent extends ReminderSettings {
  isOn: boolean;
  rules: RemindedRule[];
  boards: Board[];
}

/** An own date or one year's filing, for one site. */
export interface Entry {
  /** An own date's id, or a filing's. With the site's, it is unique to a person. */
  id: string;
  site: Pick<Site, 'id' | 'name'>;
  label: string;
  day: Day;
  /** An own date always is: it is the visitor's word. */
  confirmed: boolean;
  mayApply: boolean;
  isDone: boolean;
  /** The last day to apply, where a rule says to apply ahead. */
  apply: { by: Day; daysAhead: number; confirmed: boolean } | null;
  /** Earliest first. Those before `since` were never owed: see `reminderDays`. */
  remindOn: Day[];
  since: Day;
  source: Source | null;
  service: string | null;
  /** One of these two is set. */
  own?: OwnDate;
  filing?: Filing<RemindedRule>;
}

/** Long enough to hold every lead time, and a filing that was extended past a year. */
export const DAYS_AHEAD = 730;

const countBack = (day: Day, leadDays: number[]): Day[] =>
  leadDays.map((days) => addDays(day, -days));

export function ownEntry(site: Site, own: OwnDate, settings: ReminderSettings): Entry {
  const { id, day, label, since } = own;
  const kind = settings.kinds.find(({ key }) => key === own.kind);
  const leadDays = kind?.leadDays ?? settings.ownLeadDays;
  const daysAhead = kind?.applyDaysAhead;
  const apply = daysAhead
    ? { by: addDays(day, -daysAhead), daysAhead, confirmed: kind.applyConfirmed }
    : null;
  // Whoever lets the day to apply go by is still reminded before the date itself.
  const afterwards = apply ? countBack(day, leadDays).filter((one) => one > apply.by) : [];
  return {
    ...{ id, day, since, apply, own },
    site: { id: site.id, name: site.name },
    label: kind?.title ?? label,
    confirmed: true,
    mayApply: false,
    isDone: site.done.includes(id),
    remindOn: [...new Set([...countBack(apply?.by ?? day, leadDays), ...afterwards])].sort(),
    source: kind?.source ?? null,
    service: kind?.service ?? null,
  };
}

/** Nothing if the site does not follow the rule. A state's rule is followed in place of the one that it replaces. */
function howFollowed(site: Following, rule: Rule): { mayApply: boolean } | undefined {
  const chosen = site.rules.find(({ id }) => id === rule._id || id === rule.replaces);
  return (
    chosen ?? (site.topics.some((topic) => topic === rule.topic) ? { mayApply: false } : undefined)
  );
}

/** Gives the entries of anyone's sites, soonest first. */
export type Reckoner = (sites: Site[]) => Entry[];

/**
 * Its entries are every own date, and the filings from `from` until two years after `today`. Keep it
 * for many people: it works out each state's filings once.
 */
export function reckonerOf(content: ReminderContent, today: Day, from: Day = today): Reckoner {
  const byState = new Map<StateCode | null, { filing: Filing<RemindedRule>; remindOn: Day[] }[]>();

  function filingsIn(state: StateCode | null) {
    const known = byState.get(state);
    if (known) return known;
    const board = content.boards.find((each) => each.state === state);
    const rules = rulesIn(content.rules, { state: state ?? undefined, board }, today);
    const found = filingsBetween<RemindedRule>(rules, from, addDays(today, DAYS_AHEAD)).map(
      (filing) => ({ filing, remindOn: countBack(filing.due, content.filingLeadDays) }),
    );
    byState.set(state, found);
    return found;
  }

  function filingEntries(site: Site): Entry[] {
    const named = { id: site.id, name: site.name };
    return filingsIn(site.state).flatMap(({ filing, remindOn }): Entry | [] => {
      const { id, label, due, confirmed, obligation } = filing;
      const followed = howFollowed(site, obligation);
      if (!followed) return [];
      return {
        id,
        site: named,
        label,
        day: due,
        confirmed,
        mayApply: followed.mayApply,
        isDone: site.done.includes(id),
        apply: null,
        remindOn,
        since: site.since,
        source: obligation.provenance.source,
        service: obligation.service,
        filing,
      };
    });
  }

  return (sites) =>
    sites
      .flatMap((site) => [
        ...site.dates.map((own) => ownEntry(site, own, content)),
        ...filingEntries(site),
      ])
      .sort((a, b) => (a.day < b.day ? -1 : Number(a.day > b.day)));
}

/**
 * The days on which an entry's reminders are owed. One that was added too late for the last of
 * them, or after its day to apply, is reminded of the next morning instead.
 */
export function reminderDays({ remindOn, since, day, apply }: Entry): Day[] {
  const ahead = remindOn.filter((one) => one >= since);
  const isLate = since < day && !ahead.some((one) => one < (apply?.by ?? day));
  return isLate ? [...new Set([addDays(since, 1), ...ahead])] : ahead;
}
