/** Tells the server of the few things that it cannot count by itself. Nothing names the visitor. */
import { COUNT_PATH, type Beacon } from '../../domain/leads/counting';
import { on } from './dom';
import { navigationType } from './load';

/** A prefetch was not counted when it was fetched, and opening it asks the server nothing. */
function wasFetchedAhead(): boolean {
  const [entry] = performance.getEntriesByType('navigation') as {
    deliveryType?: string;
    activationStart?: number;
  }[];
  return entry?.deliveryType === 'navigational-prefetch' || Boolean(entry?.activationStart);
}

function tapOn({ protocol, hostname }: HTMLAnchorElement): Beacon | undefined {
  if (protocol === 'tel:') return 'call';
  return /^(wa\.me|(api|web)\.whatsapp\.com)$/.test(hostname) ? 'whatsapp' : undefined;
}

export function countInBrowser(): void {
  if (!document.documentElement.dataset.counted) return;
  const told = new Set<Beacon>();

  /** Once for a page, so that a double tap or a second try is still one call. */
  function tell(what: Beacon | undefined, referrer = ''): void {
    if (!what || told.has(what)) return;
    told.add(what);
    const page = location.pathname + location.search;
    // Some browsers let it be switched off.
    navigator.sendBeacon?.(COUNT_PATH, new URLSearchParams({ what, page, referrer }));
  }

  if (navigationType() === 'navigate' && wasFetchedAhead()) tell('view', document.referrer);
  on<'click', HTMLAnchorElement>('click', 'a[href]', (link) => tell(tapOn(link)));
}
