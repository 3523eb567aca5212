import { showMoment } from '../../../../domain/schedule';
import type { ContentDocument } from '../../document';

/** When visitors may see something: now, from a moment, or when staff publish it. */
export type Shown = 'now' | 'never' | { at: number };

/** A document under the id that it has when published. */
export interface Arrival {
  document: ContentDocument;
  shown: Shown;
  line?: number;
}

export const whenShown = (shown: Shown): number =>
  shown === 'now' ? -Infinity : shown === 'never' ? Infinity : shown.at;

export function describeShown(shown: Shown | 'deleted'): string {
  if (shown === 'deleted') return 'deleted here, so left out';
  if (shown === 'now') return 'published';
  return shown === 'never' ? 'a draft' : `scheduled for ${showMoment(shown.at)}`;
}
