/** Mails editors and admins when scheduled changes were not made. */
import type { SanityClient } from '@sanity/client';
import { tidyEmail } from '../../../domain/forms/tidy';
import { mayEdit } from '../../../domain/roles';
import {
  readTimestamp,
  readSchedules,
  SCHEDULES_QUERY,
  showMoment,
  type Failure,
  type Schedule,
  type StoredSchedule,
} from '../../../domain/schedule';
import { DAY, stamp } from '../../../domain/time/clock';
import { startMailingLetters, type Draft, type LetterOptions } from '../../mail/letters';
import { enqueue } from '../../mail/messages';
import type { Sending } from '../../mail/outbox';
import type { Message } from '../../mail/table';
import type { Staff } from '../../records/staff';

const KIND = 'schedule';
const NEWS_FOR = 3 * DAY;
const MOST_LISTED = 50;
const NAMES = '*[_id in $ids]{_id, "name": coalesce(title, name, subject, label, from)}';

interface Options extends LetterOptions {
  client: SanityClient;
  staff: Pick<Staff, 'people'>;
}

export interface FailureMail extends Pick<Sending, 'stop'> {
  /** The failures of one moment make one mail, however often and by whichever instance told. */
  tell: (failures: Failure[]) => Promise<void>;
}

async function describe(client: SanityClient, failed: Schedule[]): Promise<string[]> {
  const ids = failed.flatMap(({ documentId }) => documentId ?? []);
  const named = await client.fetch<{ _id: string; name: unknown }[]>(
    NAMES,
    { ids },
    { perspective: 'drafts' },
  );
  return failed.map(({ id, documentId, action, at, failure }) => {
    const name = named.find(({ _id }) => _id === documentId)?.name;
    const what = typeof name === 'string' ? `"${name}"` : documentId;
    const heading =
      what && action && at !== undefined
        ? `${what} was not ${action}ed on ${showMoment(at)}.`
        : `The schedule ${id} cannot be read.`;
    return `${heading}\n${failure?.reason}`;
  });
}

/** Gives nothing while SMTP is not set up. */
export function startMailingFailures(options: Options): FailureMail | undefined {
  const { client, staff, records, siteUrl } = options;
  const told = new Set<string>();

  // What staff have dealt with in the meantime is left out.
  async function write({ key }: Message): Promise<Draft | undefined> {
    const schedules = readSchedules(await client.fetch<StoredSchedule[]>(SCHEDULES_QUERY));
    const failed = schedules.filter(({ failure }) => failure?.at === key);
    const to = (await staff.people()).flatMap((person) =>
      person.joined && mayEdit(person) ? tidyEmail(person.email) : [],
    );
    if (failed.length === 0 || to.length === 0) return undefined;

    const changes =
      failed.length === 1 ? 'A scheduled change was' : `${failed.length} scheduled changes were`;
    const subject = `${changes} not made on ${new URL(siteUrl()).host}`;
    const paragraphs = [
      { heading: `${changes} not made` },
      ...(await describe(client, failed.slice(0, MOST_LISTED))),
      'Nothing is tried again by itself. Put it right, then publish or schedule again.',
      {
        button: 'Open Scheduled in the Studio',
        address: `${siteUrl()}/studio/structure/scheduled`,
      },
    ];
    return { to, subject, paragraphs };
  }
  const noun = 'Word of a failed schedule';
  const sending = startMailingLetters({ kind: KIND, noun, write }, options);
  if (!sending) return undefined;

  const tell: FailureMail['tell'] = async (failures) => {
    for (const { at: key } of failures) {
      const expires = (readTimestamp(key) ?? 0) + NEWS_FOR;
      if (told.has(key) || expires <= Date.now()) continue;
      await enqueue(records, { kind: KIND, key, about: key, expiresAt: stamp(expires) });
      told.add(key);
      sending.wake();
    }
  };
  return { tell, stop: () => sending.stop() };
}
