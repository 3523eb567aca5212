import { enableVisualEditing, type HistoryAdapter } from '@sanity/visual-editing';
import type {} from '@remix-run/react';
import type { ContentDocument } from '../../schemas/document-fields';
import { markPage } from './mark-page';
import { traceSources } from './sources';

const router = window.__remixRouter;

/** Keeps the Studio's address bar and the site's router in step. */
const history: HistoryAdapter = {
  subscribe(report) {
    let reported = '';
    const tell = (): void => {
      const { pathname, search, hash } = router.state.location;
      const url = pathname + search + hash;
      if (url !== reported) report({ type: 'push', url: (reported = url) });
    };
    tell();
    return router.subscribe(tell);
  },
  update({ type, url }) {
    const { pathname, search, hash } = new URL(url, location.href);
    if (type === 'pop') void router.navigate(-1);
    else void router.navigate(pathname + search + hash, { replace: type === 'replace' });
  },
};

function reloadContent(): Promise<void> {
  router.revalidate();
  return new Promise((resolve) => {
    const stop = router.subscribe(({ revalidation }) => {
      if (revalidation !== 'idle') return;
      stop();
      resolve();
    });
  });
}

/** Shows each edit as it is made, and lets staff click on what they want to change. */
export function connectToStudio(): void {
  let documents: ContentDocument[] = [];
  const remark = (): void => markPage(traceSources(documents, location.pathname));

  async function readDocuments(): Promise<void> {
    const response = await fetch('/preview/documents');
    if (response.ok) documents = (await response.json()) as ContentDocument[];
    remark();
  }

  let pending: number | undefined;
  new MutationObserver(() => {
    clearTimeout(pending);
    pending = window.setTimeout(remark, 100);
  }).observe(document.getElementById('root') as Node, {
    childList: true,
    characterData: true,
    subtree: true,
  });

  void readDocuments();
  enableVisualEditing({ history, refresh: () => reloadContent().then(readDocuments) });
}
