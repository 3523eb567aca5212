import { Card, Text } from '@sanity/ui';
import { useEffect, useSyncExternalStore, type ReactElement } from 'react';
import { first, switchMap, takeWhile, tap } from 'rxjs';
import {
  definePlugin,
  useDocumentStore,
  type DocumentLayoutProps,
  type LayoutProps,
  type Plugin,
} from 'sanity';
import { useDroppedCommands, whileReachable } from './commands';
import { isSaving, openRequests, watchRequests } from './requests';

const NOTICES = {
  unreachable: 'The site cannot be reached. This page carries on by itself when it can.',
  unsaved:
    'Your latest changes are not saved yet: the site cannot be reached, or cannot store them just now. Keep this tab open, and they are saved as soon as they can be.',
  unconfirmed:
    'This is not confirmed yet: the site cannot be reached. Stay on this document and it is done as soon as it can be, or type on to call it off.',
  'signed-out': (
    <>
      You are signed out, so nothing is being saved.{' '}
      <a href="/staff/login?next=/staff/inbox" target="_blank">
        Sign in again in a new tab
      </a>
      , and keep this one open.
    </>
  ),
};

function currentNotice(): keyof typeof NOTICES | undefined {
  const heldUp = openRequests.value.filter(({ obstacle }) => obstacle);
  if (heldUp.some(({ obstacle }) => obstacle === 'signed-out')) return 'signed-out';
  if (heldUp.some(({ command }) => command)) return 'unconfirmed';
  if (heldUp.some(({ isSave }) => isSave)) return 'unsaved';
  return heldUp.length > 0 ? 'unreachable' : undefined;
}

function askBeforeLeaving(event: BeforeUnloadEvent): void {
  if (isSaving()) event.preventDefault();
}

function WithNotice(props: LayoutProps): ReactElement {
  const notice = useSyncExternalStore(watchRequests, currentNotice);
  useDroppedCommands();
  useEffect(() => {
    addEventListener('beforeunload', askBeforeLeaving);
    return () => removeEventListener('beforeunload', askBeforeLeaving);
  }, []);
  return (
    <>
      {props.renderDefault(props)}
      {notice && (
        <Card
          className="connection-notice"
          role="alert"
          tone="caution"
          padding={4}
          radius={3}
          shadow={2}
        >
          <Text size={1}>{NOTICES[notice]}</Text>
        </Card>
      )}
    </>
  );
}

/**
 * When a document is closed, Sanity never sends its last second of typing, and lets go of it after
 * five seconds, saved or not. This sends what is left, and holds on until it is saved.
 */
function HeldUntilSaved(props: DocumentLayoutProps): ReactElement {
  const { documentId, documentType } = props;
  const { pair } = useDocumentStore();
  useEffect(
    () => () => {
      pair
        .consistencyStatus(documentId, documentType)
        .pipe(
          takeWhile((isSaved) => !isSaved),
          switchMap(() =>
            pair.editOperations(documentId, documentType).pipe(
              first(({ commit }) => !commit.disabled),
              tap(({ commit }) => commit.execute()),
            ),
          ),
        )
        // Sanity itself reports a save that is refused.
        .subscribe({ error() {} });
    },
    [pair, documentId, documentType],
  );
  return props.renderDefault(props);
}

/** Says when a request is held up, and keeps unsaved changes from being left behind. */
export const connection: Plugin = definePlugin({
  name: 'connection',
  studio: { components: { layout: WithNotice } },
  document: {
    actions: (actions) => actions.map(whileReachable),
    components: { unstable_layout: HeldUntilSaved },
  },
});
