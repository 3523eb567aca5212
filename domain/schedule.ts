/** What a `scheduledChange` document asks for. The Studio and the server both read it here. */
import { fixedSlug } from './addresses/paths';
import { INDIA_ZONE, indianTime, stamp } from './time/clock';
import { isDay, showDay, showWeekday } from './time/days';

export const ACTIONS = ['publish', 'unpublish'] as const;
export type Action = (typeof ACTIONS)[number];

/** Why a change was not made. */
export interface Failure {
  reason: string;
  at: string;
  /** What was asked then. A schedule that asks for anything else has been set again. */
  asked: string;
}

/** As it is stored. Scripts are not validated, so a field may hold anything. */
export interface StoredSchedule {
  _id: string;
  _rev: string;
  documentId?: unknown;
  action?: unknown;
  at?: unknown;
  failure?: unknown;
}

export interface Change {
  /** The published id. */
  documentId: string;
  action: Action;
  at: number;
}

/** A schedule holds as much of its change as can be read. */
export interface Schedule extends Partial<Change> {
  id: string;
  revision: string;
  asked: string;
  failure?: Failure;
}

export type Waiting = Schedule & Change;

export const SCHEDULES_QUERY =
  '*[_type == "scheduledChange"] | order(_createdAt, _id) {_id, _rev, documentId, action, at, failure}';

const ID = /^(?!drafts\.|versions\.|_\.|.*\.\.)\w[\w.-]{0,120}$/;
const MOMENT =
  /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?) ?(?:(Z)|([+-]\d\d):?(\d\d)?)?$/i;
const LONGEST_ASKED = 400;

const textOf = (value: unknown): string => (typeof value === 'string' ? value.trim() : '');

/** An ISO 8601 date and time. One that names no offset is India's, wherever it is read. */
export function readMoment(written: unknown): number | undefined {
  const [, day, time, utc, hours, minutes = '00'] = MOMENT.exec(textOf(written)) ?? [];
  if (!isDay(day)) return undefined;
  const zone = utc ? 'Z' : hours ? `${hours}:${minutes}` : INDIA_ZONE;
  const moment = Date.parse(`${day}T${time}${zone}`);
  return /^\d{4}-/.test(Number.isNaN(moment) ? '' : indianTime(stamp(moment))) ? moment : undefined;
}

/** Monday 4 January 2027 at 9:00 am, India time. */
export function showMoment(moment: number): string {
  const [day = '', time = ''] = indianTime(stamp(moment)).split(' ');
  const hour = Number(time.slice(0, 2));
  const half = time === '12:00' ? 'noon' : hour < 12 ? 'am' : 'pm';
  return `${showWeekday(day)} ${showDay(day)} at ${hour % 12 || 12}${time.slice(2)} ${half}, India time`;
}

export function readSchedule(stored: StoredSchedule): Schedule {
  const documentId = textOf(stored.documentId).replace(/^drafts\./, '');
  const asked = JSON.stringify([stored.action, stored.at, stored.documentId]).slice(
    0,
    LONGEST_ASKED,
  );
  const { reason, at, asked: failed } = (stored.failure ?? {}) as Partial<Failure>;
  return {
    id: stored._id,
    revision: stored._rev,
    asked,
    documentId: ID.test(documentId) ? documentId : undefined,
    action: ACTIONS.find((action) => action === textOf(stored.action).toLowerCase()),
    at: readMoment(stored.at),
    failure: failed === asked ? { reason: textOf(reason), at: textOf(at), asked } : undefined,
  };
}

/** In the order in which they happen. Those of one moment keep the order that they came in. */
export function readSchedules(stored: StoredSchedule[]): Schedule[] {
  return stored.map(readSchedule).sort((one, other) => (one.at ?? 0) - (other.at ?? 0));
}

/** What makes a schedule unreadable, for whoever wrote the script. */
export function faultIn({ documentId, action, at }: Schedule): string | undefined {
  if (!documentId) return 'Its documentId is not the id of a document.';
  if (!action) return 'Its action is neither publish nor unpublish.';
  return at === undefined
    ? 'Its time (at) is not a date and time such as 2027-01-04T09:00:00+05:30.'
    : undefined;
}

export function isWaiting(schedule: Schedule): schedule is Waiting {
  return !schedule.failure && !faultIn(schedule);
}

/** The site's own pages, and the documents of which there is one: each has its type as its id. */
export function mustStay(documentId: string, type: string): boolean {
  return documentId === type || fixedSlug(documentId) !== undefined;
}

/** Which of a document's two versions exist. */
export interface Standing {
  draft: boolean;
  published: boolean;
}

/** Whether a change has anything to do, as things stand. */
export const hasEffect = (action: Action, { draft, published }: Standing): boolean =>
  action === 'publish' ? draft : published;

/** How a document will stand once these changes have been made. */
export function standingAfter(changes: Pick<Change, 'action'>[], now: Standing): Standing {
  return changes.reduce(
    (standing, { action }) =>
      hasEffect(action, standing)
        ? { draft: action === 'unpublish', published: action === 'publish' }
        : standing,
    now,
  );
}

/**
 * The schedules of one document that end when someone has done this by hand. Left in place, one
 * would publish whatever half-written draft was begun next.
 */
export function overtakenBy(action: Action, schedules: Schedule[]): Schedule[] {
  const next = schedules.find(isWaiting);
  return schedules.filter(
    (schedule) => schedule.action === action && (schedule === next || !isWaiting(schedule)),
  );
}
