import { isDraftId, isVersionId } from '../documents';
import type { Services } from '../services';
import type { Caller, Channel } from '../http/route';

/** Every query carries this one tag, so any change tells a live client to fetch all again. */
export const SYNC_TAGS = ['s1:dataset'];

/** The Live Content API, which Presentation follows. */
export function live(channel: Channel, { search }: Caller, { store }: Services): void {
  const includeDrafts = search.get('includeDrafts') === 'true';
  const stop = store.onCommit(({ id, changes }) => {
    if (includeDrafts || changes.some((change) => !isDraftId(change.id) && !isVersionId(change.id)))
      channel.send('message', { tags: SYNC_TAGS }, id);
  });
  channel.onClose(stop);
  channel.send('welcome', {});
}
