import { messageOf } from '../api-error';
import { isVersionId } from '../documents';
import { wholeValue, withoutRevision } from '../store/delta';
import type { Services } from '../services';
import type { Caller, Channel } from '../http/route';
import { queryInUrl } from '../query/request';
import type { Commit } from '../store/commit';
import { randomId } from '../writes/write';
import { listenerFilter } from './listener-filter';

type Filter = ReturnType<typeof listenerFilter>;

/** Sends a `mutation` event for each change to a document that matches the caller's query. */
export function listen(channel: Channel, caller: Caller, { store }: Services): void {
  // The client stops for good on `channelError`, where a plain close would make it reconnect.
  const guarded = (work: () => void): void => {
    try {
      work();
    } catch (error) {
      channel.send('channelError', { message: messageOf(error) });
      channel.close();
    }
  };

  guarded(() => {
    const { query, params } = queryInUrl(caller.search);
    const matches = listenerFilter(query, params, caller.user.id);
    const stop = store.onCommit((commit) =>
      guarded(() => {
        for (const event of mutationEvents(commit, matches, caller))
          channel.send('mutation', event, event.eventId);
      }),
    );
    channel.onClose(stop);
    channel.send('welcome', { listenerName: randomId() });
  });
}

function mutationEvents(commit: Commit, matches: Filter, { search, present }: Caller) {
  const asks = (option: string): boolean => search.get(option) === 'true';
  const seen = commit.changes
    .filter(({ id }) => asks('includeAllVersions') || !isVersionId(id))
    .map((change) => ({ ...change, did: matches(change.before), does: matches(change.after) }))
    .filter(({ did, does }) => did || does);

  return seen.map(({ id, did, does, mutations, ...change }, index) => {
    const before = change.before && present(change.before);
    const after = change.after && present(change.after);
    return {
      eventId: `${commit.id}#${id}`,
      documentId: id,
      transactionId: commit.id,
      transition: !did ? 'appear' : does ? 'update' : 'disappear',
      identity: commit.author,
      timestamp: commit.timestamp,
      previousRev: before?._rev,
      resultRev: commit.id,
      // A commit can be queried before anyone hears of it, so either promise holds.
      visibility: search.get('visibility') ?? 'transaction',
      // The Studio holds events back until it has this many, so it counts only its own.
      transactionTotalEvents: seen.length,
      transactionCurrentEvent: index + 1,
      ...(search.get('includeMutations') !== 'false' && { mutations }),
      ...(asks('includeResult') && after && { result: after }),
      ...(asks('includePreviousRevision') && before && { previous: before }),
      ...(search.get('effectFormat') === 'mendoza' && {
        effects: {
          apply: wholeValue(withoutRevision(after)),
          revert: wholeValue(withoutRevision(before)),
        },
      }),
    };
  });
}
