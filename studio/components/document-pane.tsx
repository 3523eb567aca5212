// Faults of Sanity's document pane, mended from the layout around it.

import { useToast } from '@sanity/ui';
import { useContext, useEffect, useEffectEvent, useMemo, useState, type ReactElement } from 'react';
import {
  definePlugin,
  EventsProvider,
  pathToString,
  useDocumentOperationEvent,
  useEvents,
  type DocumentLayoutProps,
  type Path,
  type Plugin,
} from 'sanity';
import { PaneLayoutContext } from 'sanity/_singletons';
import { useDocumentPane } from 'sanity/structure';
import { withoutRepeats } from './history-repeats';

/** How long the form may go on shifting, as its lists, pictures and editors load. */
const SETTLING_MS = 4000;
const TAKING_OVER = ['pointerdown', 'keydown', 'wheel', 'touchstart'];

/** The field at a path, or else the nearest thing around it that is on the page. */
function elementAt(path: Path): Element | null {
  const last = path.at(-1);
  if (last === undefined) return null;
  const name = CSS.escape(pathToString(path));
  const block = typeof last === 'object' && '_key' in last && CSS.escape(last._key);
  const around = pathToString(path.slice(0, -1));
  return (
    document.querySelector(`[data-testid="field-${name}"]`) ??
    document.querySelector(`#${name}`) ??
    (block
      ? document.querySelector(
          `[data-testid="field-${CSS.escape(around)}"] [data-block-key="${block}"]`,
        )
      : null) ??
    elementAt(path.slice(0, -1))
  );
}

/** Keeps a field in the middle of the screen until the form has settled, or the person takes over. */
function holdInView(path: Path): () => void {
  const until = performance.now() + SETTLING_MS;
  let frame = 0;
  function hold(): void {
    elementAt(path)?.scrollIntoView({ block: 'center', behavior: 'instant' });
    if (performance.now() < until) frame = requestAnimationFrame(hold);
  }
  function letGo(): void {
    cancelAnimationFrame(frame);
    for (const event of TAKING_OVER) removeEventListener(event, letGo, true);
  }
  for (const event of TAKING_OVER) addEventListener(event, letGo, { capture: true, passive: true });
  hold();
  return letGo;
}

/** Short of room, Sanity favours the pane that loaded last, which may be the document's list. */
function useUnfolded(): void {
  const { panes = [], expand } = useContext(PaneLayoutContext) ?? {};
  const [last, list] = [panes.at(-1)?.element, panes.at(-2)?.element];
  useEffect(() => {
    if (last) expand?.(last);
  }, [last, list, expand]);
}

/** Sanity opens no group for the field that a link names, and scrolls to it before it has loaded. */
function useLinkedField(): void {
  const { ready, focusPath, onPathOpen } = useDocumentPane();
  const [linked] = useState(focusPath);
  const open = useEffectEvent(() => onPathOpen(linked));
  useEffect(() => {
    if (!ready || linked.length === 0) return;
    open();
    return holdInView(linked);
  }, [ready, linked]);
}

/** Sanity folds away the dataset's reason for refusing a change, such as an older revision. */
function useRefusalReason({ documentId, documentType }: DocumentLayoutProps): void {
  const event = useDocumentOperationEvent(documentId, documentType);
  const { push } = useToast();
  useEffect(() => {
    if (event?.type !== 'error') return;
    const { statusCode, details } = event.error as {
      statusCode?: number;
      details?: { description?: string };
    };
    const title = statusCode === 403 && details?.description;
    if (title) push({ id: title, status: 'error', title, closable: true, duration: 30_000 });
  }, [event, push]);
}

function MendedPane(props: DocumentLayoutProps): ReactElement {
  useUnfolded();
  useLinkedField();
  useRefusalReason(props);
  const store = useEvents();
  const history = useMemo(() => ({ ...store, events: withoutRepeats(store.events) }), [store]);
  return <EventsProvider value={history}>{props.renderDefault(props)}</EventsProvider>;
}

export const documentPane: Plugin = definePlugin({
  name: 'document-pane',
  document: { components: { unstable_layout: MendedPane } },
});
