import {
  enableVisualEditing,
  type HistoryAdapter,
  type HistoryAdapterNavigate,
} from '@sanity/visual-editing';
import { addressOf } from '../../domain/addresses/addresses';
import { shownAt } from '../../domain/addresses/drafts';
import type { ContentDocument } from '../../schemas/document-fields';
import { markPage } from './mark-page';
import { forgetFollowed, noteFollowed } from './followed';
import { fetchPage, showPage } from './refresh-page';
import { traceSources } from './sources';

const urlOf = ({ pathname, search, hash }: URL | Location): string => pathname + search + hash;

let tellStudio: HistoryAdapterNavigate | undefined;
/** The id of the document whose page this is, if it is one's. */
let subject: string | undefined;
/** The documents' revisions when the page was last shown. */
let shown: string | undefined;
let latest = 0;

const SETTLE_MS = 500;

const revisionsOf = (documents: ContentDocument[] = []): string =>
  documents.map(({ _rev }) => String(_rev)).join();

/** Keeps the Studio's address bar in step. Each page is a new document, and reports itself. */
const history: HistoryAdapter = {
  subscribe(report) {
    tellStudio = report;
    const tell = (): void => report({ type: 'push', url: urlOf(location) });
    tell();
    addEventListener('hashchange', tell);
    return () => removeEventListener('hashchange', tell);
  },
  update({ type, url }) {
    if (type === 'pop') return window.history.back();
    const wanted = urlOf(new URL(url, location.href));
    // The Studio keeps the history; an entry of the frame's own would make Back take two presses.
    if (wanted !== urlOf(location)) location.replace(wanted);
  },
};

async function fetchDocuments(): Promise<ContentDocument[] | undefined> {
  const response = await fetch(`/preview/documents?at=${encodeURIComponent(location.pathname)}`);
  return response.ok ? ((await response.json()) as ContentDocument[]) : undefined;
}

function markSources(documents: ContentDocument[] | undefined): void {
  if (!documents) return;
  shown = revisionsOf(documents);
  subject ??= documents.find((document) => addressOf(document) === location.pathname)?._id;
  markPage(traceSources(documents, location.pathname));
}

/** Shows the page as it now is, at the address that it now has. While it has none, it stays as it was. */
async function refresh(): Promise<void> {
  const turn = ++latest;
  const documents = await fetchDocuments();
  const followed = documents?.find(({ _id }) => _id === subject);
  const isInPlace = !documents || !followed || addressOf(followed) === location.pathname;
  const path = isInPlace ? location.pathname : shownAt(followed._id, documents);
  if (!path) return;

  const page = await fetchPage(path + location.search);
  // It may have moved again meanwhile, and the edit that moved it brings another turn.
  const hasMovedOn =
    followed && page.isElsewhere && shownAt(followed._id, (await fetchDocuments()) ?? []) !== path;
  // A slow answer must not undo a later one.
  if (hasMovedOn || turn !== latest) return;
  if (!isInPlace) {
    noteFollowed(path, followed._id);
    window.history.replaceState(window.history.state, '', path + location.search);
    tellStudio?.({ type: 'replace', url: urlOf(location) });
  }
  showPage(page.content);
  markSources(documents);
}

/** The Studio takes seconds to find a new page, and word of an edit made meanwhile is dropped. */
function catchUpOnceFound(): void {
  let settling: ReturnType<typeof setTimeout> | undefined;
  async function catchUp(): Promise<void> {
    if (revisionsOf(await fetchDocuments()) !== shown) await refresh();
  }
  addEventListener('message', ({ origin, data }: MessageEvent<{ type?: unknown } | null>) => {
    if (origin !== location.origin || !String(data?.type).endsWith('handshake/ack')) return;
    clearTimeout(settling);
    settling = setTimeout(() => void catchUp(), SETTLE_MS);
  });
}

/** Shows each edit as it is made, and lets staff click on what they want to change. */
export function connectToStudio(): void {
  forgetFollowed();
  void fetchDocuments().then(markSources);
  catchUpOnceFound();
  enableVisualEditing({ history, refresh });
}
