import { defineQuery } from 'groq';
import type { Job } from '../platform/jobs';
import type { Log } from '../platform/log';
import { follow, type Followed } from './follow';

const serviceTitlesQuery = defineQuery(`*[_type == "service"] | order(title){_id, title}`);

/** Passes on the published services whenever they may have changed, so that no lead waits for them. */
export function followServiceTitles(
  content: Followed,
  log: Log,
  tell: (services: { id: string; title: string }[]) => Promise<void>,
): Job {
  async function read(): Promise<void> {
    const services = await content.fetch(serviceTitlesQuery);
    await tell(
      services.flatMap(({ _id: id, title }) => (typeof title === 'string' ? { id, title } : [])),
    );
  }
  return follow(content, read, { log, failure: 'The services could not be read.' });
}
