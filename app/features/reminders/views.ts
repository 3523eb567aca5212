/** Entries, and the filings on offer, in words for a page. */
import { knowsStates } from '../../../domain/compliance/check';
import { upcomingFilings } from '../../../domain/compliance/filings';
import { TOPICS } from '../../../domain/compliance/obligations';
import { isState, showStates, STATES } from '../../../domain/compliance/states';
import { rulesIn } from '../../../domain/compliance/rules/in-state';
import {
  reckonerOf,
  reminderDays,
  type Entry,
  type ReminderContent,
  type RemindedRule,
} from '../../../domain/reminders/entries';
import type { DateKind, Source } from '../../../domain/reminders/settings';
import type { Following, NewSite, Site } from '../../../domain/reminders/sites';
import { notesOn, showWhen, titleOf } from '../../../domain/reminders/words';
import { addDays, showDay, type Day } from '../../../domain/time/days';
import { allOf } from '../../../domain/indian-format';
import type { TypedSite } from './read-choices';

export interface EntryView {
  title: string;
  when: string;
  notes: string[];
  /** `isNamed` where its label qualifies it, as a kind of date's does. */
  source: (Source & { isNamed: boolean }) | null;
  /** When it will be reminded of, if that can be promised. */
  reminders?: string;
}

export const viewOf = (entry: Entry, today: Day): EntryView => ({
  title: titleOf(entry),
  when: showWhen(entry, today),
  notes: entry.isDone ? [] : notesOn(entry, today),
  source: entry.source && { ...entry.source, isNamed: entry.own !== undefined },
});

/** A filing comes round every quarter or year, and the next of each is enough to show. */
export function nextOfEach(entries: Entry[]): Entry[] {
  const seen = new Set<string>();
  return entries.filter(({ id, site, filing, isDone }) => {
    const series = `${site.id} ${filing ? `${filing.obligation._id} ${filing.label}` : id}`;
    const isNext = !seen.has(series);
    if (!isDone) seen.add(series);
    return isNext;
  });
}

/** A site that is not stored, as it would be if it were added today. */
export const asOfToday = (site: NewSite, today: Day, idOf: (words: string) => string): Site => ({
  ...site,
  id: idOf(`${site.name} ${site.state}`),
  since: today,
  done: [],
  dates: site.dates.map((date) => ({
    ...date,
    id: idOf(`${date.label} ${date.day}`),
    since: today,
  })),
});

/** What someone is about to agree to. */
export interface Preview {
  site: string;
  dates: EntryView[];
  filings: EntryView[];
}

export const showSite = ({ name, state }: Following): string =>
  state ? `${name}, ${STATES[state]}` : name;

export function previewOf(site: NewSite, content: ReminderContent, today: Day): Preview {
  const entries = nextOfEach(reckonerOf(content, today)([asOfToday(site, today, String)]));
  const shown = (entry: Entry): EntryView => {
    const view = viewOf(entry, today);
    const days = [
      // This morning's mail has gone, or will have by the time that they confirm.
      ...new Set(reminderDays(entry).map((day) => (day > today ? day : addDays(today, 1)))),
    ].map(showDay);
    const hint = content.kinds.find(({ key }) => key === entry.own?.kind)?.hint;
    return {
      ...view,
      notes: hint ? [...view.notes, hint] : view.notes,
      reminders: days[0]
        ? `${days[1] ? 'Reminders' : 'Reminder'} on ${allOf(days)}`
        : 'It is too late for a reminder',
    };
  };
  return {
    site: showSite(site),
    dates: entries.filter(({ own }) => own).map(shown),
    filings: entries.filter(({ filing }) => filing).map(shown),
  };
}

export type KindView = Pick<DateKind, 'key' | 'title' | 'hint'>;

export type RuleOffer = Following['rules'][number] & { title: string; holds: string };

/** What a site can follow. Each choice says what it `holds`. */
export interface Offer {
  hasStates: boolean;
  topics: { topic: string; title: string; holds: string }[];
  /** Those that were chosen before, as by a result. */
  rules: RuleOffer[];
  /** Every other rule that has dates. */
  others: RuleOffer[];
}

/** A topic names so many of its filings, or one more in place of "and 1 more". */
const NAMED_FILINGS = 3;

export function offerOf(
  content: ReminderContent,
  { state, rules }: Pick<TypedSite, 'state' | 'rules'>,
  today: Day,
): Offer {
  const board = content.boards.find((each) => each.state === state);
  // Until a state is chosen, every state's own filings are on offer.
  const here = isState(state) ? rulesIn(content.rules, { state, board }, today) : content.rules;
  function holds(some: RemindedRule[]): string {
    const labels = upcomingFilings(some, today).map(({ label, obligation: { states } }) =>
      states.length > 0 && !state ? `${label} (${showStates(states)})` : label,
    );
    const names = [...new Set(labels)];
    const more = names.length - NAMED_FILINGS;
    return (more > 1 ? [...names.slice(0, NAMED_FILINGS), `and ${more} more`] : names).join('; ');
  }
  const on = (topic: string, all: RemindedRule[]): string =>
    holds(all.filter((rule) => rule.topic === topic));
  const offered = (rule: RemindedRule, mayApply = false): RuleOffer => ({
    ...{ id: rule._id, mayApply },
    ...{ title: rule.title ?? '', holds: holds([rule]) },
  });
  return {
    hasStates: knowsStates(content),
    topics: Object.entries(TOPICS)
      .filter(([topic]) => on(topic, content.rules))
      .map(([topic, title]) => ({ topic, title, holds: on(topic, here) || 'None in this state' })),
    rules: rules.flatMap(({ id, mayApply }) =>
      content.rules.filter(({ _id }) => _id === id).map((rule) => offered(rule, mayApply)),
    ),
    others: here
      .filter(({ _id }) => !rules.some(({ id }) => id === _id))
      .map((rule) => offered(rule))
      .filter((rule) => rule.holds),
  };
}
