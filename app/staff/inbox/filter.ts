import type { Filter } from '../../../server/records/enquiries';
import { asStatus, asView } from './labels';

export const MAX_SEARCH_LENGTH = 200;
export const MAX_CONTACT_LENGTH = 600;

/** The filter lives in the address, so the list, its pages and its export all read the same one. */
export function readFilter(params: URLSearchParams): Filter {
  const show = params.get('show');
  return {
    view: asView(params.get('view')),
    words: params.get('q')?.trim().slice(0, MAX_SEARCH_LENGTH) || undefined,
    status: asStatus(params.get('status')),
    service: params.get('service') || undefined,
    kind: show === 'enquiry' || show === 'application' ? show : undefined,
    unsent: show === 'unsent',
  };
}

/** The query for the same view with some parts changed, from its first page unless one is given. */
export function withParams(params: URLSearchParams, changes: Record<string, string> = {}): string {
  const merged = Object.entries({ ...Object.fromEntries(params), from: '', ...changes });
  return `?${new URLSearchParams(merged.filter(([, value]) => value)).toString()}`;
}
