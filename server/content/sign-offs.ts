// Stamps the sign-offs that arrive with only a name and a date. docs/scripting.md says why.

import { isDeepStrictEqual } from 'node:util';
import { ClientError, type SanityClient } from '@sanity/client';
import {
  heldStamp,
  signatureOf,
  stampDue,
  type Signable,
} from '../../domain/compliance/rules/sign-off';
import { isSignedType, SUBSTANCE } from '../../domain/compliance/rules/substance';
import { MINUTE } from '../../domain/time/clock';
import { todayInIndia } from '../../domain/time/days';
import { draftIdOf, publishedIdOf } from '../../domain/document-ids';
import type { Amend } from '../dataset';
import { startJob, type Job } from '../platform/jobs';
import type { Log } from '../platform/log';
import type { ContentSource } from './source';

const STAMP = 'signOff.stamp';
const SIGNED = '*[_type in $types && defined(signOff.on)]{_id, signOff}';

/** Every change wakes the job, so this is only the wait after a failure. */
const AGAIN_MS = MINUTE;

const twinOf = (id: string): string =>
  id.startsWith('drafts.') ? publishedIdOf(id) : draftIdOf(id);

/** For the embedded dataset: stamps a sign-off within the write that brings it. */
export const stampOnWrite: Amend = ({ id, before, after, mutations }, stored) => {
  if (!isSignedType(after._type)) return undefined;
  const earlier: Signable | undefined = before ?? stored(twinOf(id));
  const isWritten = mutations.some((mutation) => {
    const set = ('patch' in mutation && (mutation.patch as { set?: object }).set) || {};
    // A script that writes back all that it read has signed nothing.
    const isChanged = 'signOff' in set && !isDeepStrictEqual(set.signOff, earlier?.signOff);
    return isChanged || 'signOff.on' in set;
  });
  const stamp = stampDue(after, { earlier, isWritten }, todayInIndia());
  return stamp ? { [STAMP]: stamp } : undefined;
};

type Signed = Signable & { _id: string };

/** Stamps what has no stamp. `seen` holds each sign-off as it last was, and is brought up to date. */
async function stampStored(
  client: SanityClient,
  seen: Map<string, Signed>,
  signal?: AbortSignal,
): Promise<void> {
  const raw = { perspective: 'raw', signal } as const;
  const types = Object.keys(SUBSTANCE);
  const signed = await client.fetch<Signed[]>(SIGNED, { types }, raw);
  const bare: string[] = [];
  for (const document of signed) {
    if (heldStamp(document)) seen.set(document._id, document);
    else if (signatureOf(document)) bare.push(document._id);
  }
  if (bare.length === 0) return;

  // A draft that repeats the published sign-off takes its stamp, so drafts come last.
  const documents = await client.fetch<(Signed & { _rev: string })[]>(
    '*[_id in $bare] | order(_id in path("drafts.**"))',
    { bare },
    raw,
  );
  const stamping = client.transaction();
  const stamped = new Map<string, Signed>();
  for (const document of documents) {
    const { _id, _rev, signOff } = document;
    const published = publishedIdOf(_id);
    const earlier = stamped.get(published) ?? seen.get(published);
    const stamp = stampDue(document, { earlier }, todayInIndia());
    if (!stamp) continue;
    stamping.patch(_id, { ifRevisionID: _rev, set: { [STAMP]: stamp } });
    stamped.set(_id, { _id, signOff: { ...signOff, stamp } });
  }
  if (stamped.size === 0) return;
  await stamping.commit({ returnDocuments: false, signal });
  for (const [id, document] of stamped) seen.set(id, document);
}

/** Stamps the sign-offs that an earlier version of the site stored. A full disk must not stop a start. */
export async function stampStoredSignOffs(client: SanityClient, log: Log): Promise<void> {
  await stampStored(client, new Map()).catch((err: unknown) =>
    log.error({ err }, 'The stored sign-offs could not be stamped'),
  );
}

/** For a command that writes to hosted Sanity, perhaps with no site running to see the change. */
export async function keepingSignOffs<Result>(
  client: SanityClient,
  work: (client: SanityClient) => Promise<Result>,
): Promise<Result> {
  const seen = new Map<string, Signed>();
  await stampStored(client, seen);
  const result = await work(client);
  await stampStored(client, seen).catch((error: unknown) => {
    // A running site has got there first.
    if (!(error instanceof ClientError && error.statusCode === 409)) throw error;
  });
  return result;
}

/** For hosted Sanity, whose writes the site only hears of afterwards. */
export function startStamping(
  client: SanityClient,
  content: Pick<ContentSource, 'onChange'>,
  log: Log,
): Job {
  const seen = new Map<string, Signed>();
  let isDue = true;

  async function look(stopping: AbortSignal): Promise<void> {
    if (!isDue) return;
    isDue = false;
    try {
      await stampStored(client, seen, stopping);
    } catch (error) {
      if (stopping.aborted) return;
      if (error instanceof ClientError && [401, 403].includes(error.statusCode)) {
        throw new Error('SANITY_API_TOKEN must have Editor rights');
      }
      isDue = true;
      throw error;
    }
  }
  const failure = 'Sign-offs cannot be stamped just now. One without a stamp does not lapse';
  const job = startJob(look, { every: AGAIN_MS, log, failure });
  content.onChange(() => {
    isDue = true;
    job.wake();
  });
  return job;
}
