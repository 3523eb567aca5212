import { tidyLine } from '../../domain/forms/tidy';
import type { Job } from '../platform/jobs';
import type { Log } from '../platform/log';
import { follow, type Followed } from './follow';
import { noticeQuery } from './settings-queries';

/** How many wordings are remembered, for pages that were opened before a change. */
const REMEMBERED = 20;

export interface PrivacyNotice extends Pick<Job, 'idle' | 'stop'> {
  /**
   * The notice to keep as proof with an enquiry. What the form says it showed only chooses among
   * the wordings that the site has published; anything else gets the present one.
   */
  shown: (claimed?: string) => string;
}

/** Follows the enquiry form's privacy notice. */
export function followPrivacyNotice(content: Followed, log: Log): PrivacyNotice {
  /** Newest first. */
  let wordings: string[] = [];

  async function read(): Promise<void> {
    const stored = await content.fetch(noticeQuery);
    const present = typeof stored === 'string' ? tidyLine(stored) : '';
    wordings = [...new Set([present, ...wordings])].slice(0, REMEMBERED);
  }
  const job = follow(content, read, { log, failure: 'The privacy notice could not be read.' });

  return {
    shown: (claimed) => wordings.find((wording) => wording === claimed) ?? wordings[0] ?? '',
    idle: () => job.idle(),
    stop: () => job.stop(),
  };
}
