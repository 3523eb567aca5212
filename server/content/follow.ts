import { MINUTE } from '../../domain/time/clock';
import { startJob, type Job } from '../platform/jobs';
import type { Log } from '../platform/log';
import type { ContentSource } from './source';

export type Followed = Pick<ContentSource, 'fetch' | 'onChange'>;

/** Runs `read` in the background, now and after each publish, so that no enquiry waits for it. */
export function follow(
  content: Followed,
  read: () => Promise<void>,
  options: { log: Log; failure: string },
): Job {
  // The result is cached until a change, so only a run that follows a failure asks the dataset.
  const job = startJob(read, { ...options, every: MINUTE });
  content.onChange(() => job.wake());
  return job;
}
