import type { OfficeMail, Status, View } from '../../../server/records/enquiries';

export const INBOX_PATH = '/staff/inbox';

export const STATUS_LABELS: Record<Status, string> = {
  new: 'New',
  contacted: 'Contacted',
  won: 'Won',
  closed: 'Closed',
  spam: 'Spam',
};

export const VIEW_LABELS: Record<View, string> = {
  mine: 'Mine',
  overdue: 'Overdue',
  unassigned: 'Unassigned',
};

export function asView(value: unknown): View | undefined {
  return Object.keys(VIEW_LABELS).find((view): view is View => view === value);
}

export function asStatus(value: unknown): Status | undefined {
  return Object.keys(STATUS_LABELS).find((status): status is Status => status === value);
}

/** Where an entry's mail stands, in two or three words. */
export function mailLabel({ state, lastError }: OfficeMail): string {
  if (state === 'waiting') return lastError ? 'Mail failing' : 'Not mailed yet';
  return { delivered: 'Mailed', stuck: 'Not delivered', held: 'Held, not mailed' }[state];
}

/** The server stops counting at 100. */
export function showCount(count: number): string {
  return count > 99 ? '99+' : String(count);
}

export function countOf(count: number, one: string, many: string): string {
  return `${showCount(count)} ${count === 1 ? one : many}`;
}

export function showSize(bytes: number): string {
  const kilobytes = Math.ceil(bytes / 1024);
  return kilobytes < 1000 ? `${kilobytes} KB` : `${(kilobytes / 1024).toFixed(1)} MB`;
}
