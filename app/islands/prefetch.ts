import { on } from './dom';
import { PREFETCHED } from '../../domain/markup';

/** A pointer that only crosses a link does not stay this long. */
const HOVER_MS = 100;

export function warmCache(address: string): void {
  fetch(address, { priority: 'low' })
    .then((answer) => answer.blob())
    .catch(() => {});
}

/** Fetches a page as the visitor reaches for its link, where the page's speculation rules cannot. */
export function prefetchOnIntent(): void {
  const hasRules = document.querySelector('[type=speculationrules]');
  if (!hasRules || HTMLScriptElement.supports?.('speculationrules')) return;

  const fetched = new Set([location.href]);
  let timer: ReturnType<typeof setTimeout>;
  for (const type of ['pointerover', 'focusin'] as const) {
    on<typeof type, HTMLAnchorElement>(type, PREFETCHED, ({ href }) => {
      clearTimeout(timer);
      if (fetched.has(href)) return;
      timer = setTimeout(() => {
        fetched.add(href);
        // Following the link then asks only whether the page has changed.
        warmCache(href);
      }, HOVER_MS);
    });
  }
  on('pointerout', PREFETCHED, () => clearTimeout(timer));
}
