import { MINUTE } from '../../domain/time/clock';
import { startJob, type Job } from '../platform/jobs';
import type { Log } from '../platform/log';
import { serviceTitlesQuery } from './service-queries';
import type { ContentSource } from './source';

/** Passes on the published services whenever they may have changed, so that no lead waits for them. */
export function followServiceTitles(
  content: Pick<ContentSource, 'fetch' | 'onChange'>,
  log: Log,
  tell: (services: { id: string; title: string }[]) => Promise<void>,
): Job {
  async function read(): Promise<void> {
    const services = await content.fetch(serviceTitlesQuery);
    await tell(
      services.flatMap(({ _id: id, title }) => (typeof title === 'string' ? { id, title } : [])),
    );
  }
  const job = startJob(read, { every: MINUTE, log, failure: 'The services could not be read.' });
  content.onChange(() => job.wake());
  return job;
}
