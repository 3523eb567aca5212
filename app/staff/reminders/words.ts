import { addDays, MONTHS, monthOf, showDay, showMonth, type Day } from '../../../domain/time/days';
import { counted } from '../../../domain/indian-format';
import type { ListedMove, Reason, RenewalPeriod } from '../../../server/records/reminders';
import { INBOX_PATH } from '../inbox/labels';

export const RENEWALS_PATH = `${INBOX_PATH}/renewals`;
export const MAILING_PATH = `${INBOX_PATH}/reminders`;

/** Why no reminder goes at present. */
export type Halt = 'off' | 'no-smtp' | 'no-content';

export const HALTS: Record<Halt, { title: string; remedy: string; until: string }> = {
  off: {
    title: 'Reminders are switched off.',
    remedy:
      'Nobody can sign up, and nothing is mailed. They are switched on in the Studio, under Settings, and need the filing calendar on too.',
    until: 'reminders are switched off',
  },
  'no-smtp': {
    title: 'Reminders cannot be mailed.',
    remedy:
      'Visitors get only a calendar file, and nobody is mailed, until whoever runs the site sets SMTP_URL.',
    until: 'mail is not set up',
  },
  'no-content': {
    title: 'The site’s content cannot be read just now.',
    remedy:
      'Reminders wait for it, and changes of date cannot be shown. If this lasts, tell whoever runs the site.',
    until: 'the site’s content cannot be read',
  },
};

export const people = (count: number): string => counted(count, 'person', 'people');

/** By its months, as "Q1" is April to some and January to others. */
export function showRenewalPeriod({ key, from, to }: RenewalPeriod): string {
  if (key === 'lapsed') return 'Recently lapsed';
  if (key === 'later') return `${showMonth(from)} and later`;
  return `${MONTHS[monthOf(key) - 1]} to ${showMonth(to)}`;
}

export interface Outlook {
  halt?: Halt;
  nextMorning: Day;
  dailyCap: number;
}

/** Who is told of a change of date, and when. */
export function showMove({ state, on, untold }: ListedMove, outlook: Outlook): string {
  const { halt, nextMorning, dailyCap } = outlook;
  if (state === 'reverted') {
    return `An earlier version of this rule is back, as after a restore from backup. If its date is wrong, correct it in the Studio. It affects ${people(untold)}, who are told only if you say so.`;
  }
  if (state === 'held') {
    return `No mail goes out about this change. It affects ${people(untold)}. Their usual reminders still give the new date, perhaps tomorrow, so correct it in the Studio if it is wrong.`;
  }
  if (untold === 0) {
    return state === 'waiting'
      ? 'No subscriber is affected, so there is nobody to tell.'
      : 'Nobody is left to tell.';
  }
  const left = `${people(untold)} ${untold === 1 ? 'has' : 'have'} yet to be told.`;
  if (halt) return `${left} Nothing goes while ${HALTS[halt].until}.`;
  const day = state === 'waiting' && on >= nextMorning ? addDays(on, 1) : nextMorning;
  const when = `${showDay(day)}, between 7 am and noon, Indian time`;
  if (state === 'released') return `${left} What does not go today is tried again on ${when}.`;
  return untold > dailyCap
    ? `${people(untold)} will be told, starting on ${when}. That is more than the daily cap, so it will take more than one morning.`
    : `${people(untold)} will be told on ${when}.`;
}

interface Explained {
  title: string;
  why: string;
  /** What the site will do, as long as it can mail. */
  next?: string;
  advice: string;
}

/** In the order in which they are shown. */
export const REASONS: Record<Reason, Explained> = {
  failed: {
    title: 'The mail did not go through',
    why: 'Sending went wrong, or noon came before its turn.',
    next: 'The site tries again each morning, until the date has passed.',
    advice: 'If this lasts more than a day, tell whoever runs the site.',
  },
  'no-mail': {
    title: 'Mail is not set up',
    why: 'These people were promised reminders, but the site no longer has a way to send them.',
    advice: 'Ask whoever runs the site to set SMTP_URL again.',
  },
  'not-running': {
    title: 'No mail was tried',
    why: 'Between 7 am and noon the site was not running or could not send, or the address was still paused.',
    next: 'They go on the next morning, unless the date has passed by then.',
    advice: 'If it happens again, tell whoever runs the site.',
  },
  cap: {
    title: 'The daily cap was reached',
    why: 'The day’s mails went to people with nearer dates.',
    next: 'These wait for a morning with room, nearest date first.',
    advice: 'If it happens often, ask whoever runs the site to raise REMINDER_DAILY_CAP.',
  },
  refused: {
    title: 'Their address was refused',
    why: 'The mail server refused the address for good, so it is paused and gets no more reminders.',
    advice: 'If you know that the address has changed, ask them to sign up with the new one.',
  },
  passed: {
    title: 'The date has passed',
    why: 'It went by with its last reminder unsent. Nothing more is sent for it, and it is listed here for 90 days.',
    advice: 'They may have missed it, so tell those whom you may contact.',
  },
};

export function showReason(reason: Reason, halt?: Halt): string {
  const { why, next, advice } = REASONS[reason];
  const ahead = next && (halt ? `Nothing goes while ${HALTS[halt].until}.` : next);
  return [why, ahead, advice].filter(Boolean).join(' ');
}
