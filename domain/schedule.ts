/** What a `scheduledChange` document asks for. The Studio and the server both read it here. */
import { publishedIdOf } from './document-ids';
import { fixedSlug } from './addresses/paths';
import { INDIA_ZONE, indianTime, stamp } from './time/clock';
import { isDay, showDay, showWeekday, todayInIndia } from './time/days';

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
export function readTimestamp(written: unknown): number | undefined {
  const [, day, time, utc, hours, minutes = '00'] = MOMENT.exec(textOf(written)) ?? [];
  if (!isDay(day)) return undefined;
  const zone = utc ? 'Z' : hours ? `${hours}:${minutes}` : INDIA_ZONE;
  const moment = Date.parse(`${day}T${time}${zone}`);
  return /^\d{4}-/.test(Number.isNaN(moment) ? '' : indianTime(stamp(moment))) ? moment : undefined;
}

/** 9:00 am, by the clock in India. */
export function showTime(moment: number): string {
  const [hour = 0, minute] = indianTime(stamp(moment)).slice(11).split(':');
  return `${Number(hour) % 12 || 12}:${minute} ${Number(hour) < 12 ? 'am' : 'pm'}`;
}

/** Monday 4 January 2027 at 9:00 am, India time. */
export function showMoment(moment: number): string {
  const day = todayInIndia(new Date(moment));
  const time = showTime(moment)
    .replace('12:00 am', '$& (as the day begins)')
    .replace('12:00 pm', '12 noon');
  return `${showWeekday(day)} ${showDay(day)} at ${time}, India time`;
}

export function readSchedule(stored: StoredSchedule): Schedule {
  const documentId = publishedIdOf(textOf(stored.documentId));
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
    at: readTimestamp(stored.at),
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

interface Version {
  _type: string;
  email?: unknown;
}

/** What forbids a change, apart from errors in the draft. */
export function obstacleTo(
  { action, documentId }: Omit<Change, 'at'>,
  { draft, published }: Partial<Record<'draft' | 'published', Version | null>>,
): string | undefined {
  const type = (draft ?? published)?._type;
  if (!type) return 'The document has been deleted, or never existed.';
  if (type.includes('.') || type === 'scheduledChange') return 'It is not part of the content.';
  if (action === 'unpublish' && mustStay(documentId, type)) {
    return 'The site relies on it, so it cannot be unpublished.';
  }
  // Any editor can schedule, and whoever chooses this address can read every enquiry.
  return documentId === 'siteSettings' && draft && draft.email !== published?.email
    ? 'The draft changes the e-mail address in Settings, which an admin must publish by hand.'
    : undefined;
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
