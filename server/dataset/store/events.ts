import { draftIdOf, isDraftId, isVersionId, publishedIdOf } from '../documents';
import type { Change, Commit } from './commit';
import type { View } from './view';

/** An entry of the Studio's History list, less the time and author that its row already holds. */
export interface HistoryEvent {
  type: string;
  versionId?: string;
  versionRevisionId?: string;
  revisionId?: string;
  publishCause?: string;
}

/**
 * Names what a commit did to each document, by what became of it and of its draft or published
 * twin. `stored` is the dataset before the commit. Typing has no event.
 */
export function describeChanges(
  commit: Commit,
  stored: View,
): (change: Change) => HistoryEvent | undefined {
  const changes = new Map(commit.changes.map((change) => [change.id, change]));

  return ({ id, before, after }) => {
    if (isVersionId(id)) return undefined;
    const versionId = draftIdOf(id);
    const draft = changes.get(versionId);
    const published = changes.get(publishedIdOf(id));
    const lastDraft = { versionId, versionRevisionId: stored.get(versionId)?._rev };

    if (isDraftId(id) && after) {
      if (before) return undefined;
      return { type: 'createDocumentVersion', versionId, versionRevisionId: commit.id };
    }
    if (!published) return { type: 'deleteDocumentVersion', ...lastDraft };
    if (!published.after) {
      const remaining = draft ? draft.after : stored.get(versionId);
      return remaining
        ? { type: 'unpublishDocument', versionId, versionRevisionId: remaining._rev }
        : { type: 'deleteDocumentGroup' };
    }
    if (draft && !draft.after) {
      return {
        type: 'publishDocumentVersion',
        revisionId: commit.id,
        publishCause: 'document.publish',
        ...lastDraft,
      };
    }
    return { type: before ? 'updateLiveDocument' : 'createLiveDocument', revisionId: commit.id };
  };
}
