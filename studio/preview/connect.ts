import { enableVisualEditing, type HistoryAdapter } from '@sanity/visual-editing';
import type { ContentDocument } from '../../schemas/document-fields';
import { markPage } from './mark-page';
import { refreshPage } from './refresh-page';
import { traceSources } from './sources';

const addressOf = ({ pathname, search, hash }: URL | Location): string => pathname + search + hash;

/** Keeps the Studio's address bar in step. Each page is a new document, and reports itself. */
const history: HistoryAdapter = {
  subscribe(report) {
    const tell = (): void => report({ type: 'push', url: addressOf(location) });
    tell();
    addEventListener('hashchange', tell);
    return () => removeEventListener('hashchange', tell);
  },
  update({ type, url }) {
    if (type === 'pop') return window.history.back();
    const wanted = addressOf(new URL(url, location.href));
    // The Studio keeps the history; an entry of the frame's own would make Back take two presses.
    if (wanted !== addressOf(location)) location.replace(wanted);
  },
};

async function markSources(): Promise<void> {
  const response = await fetch('/preview/documents');
  if (!response.ok) return;
  markPage(traceSources((await response.json()) as ContentDocument[], location.pathname));
}

/** Shows each edit as it is made, and lets staff click on what they want to change. */
export function connectToStudio(): void {
  void markSources();
  enableVisualEditing({ history, refresh: () => refreshPage().then(markSources) });
}
