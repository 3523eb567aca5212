/** What brought the visitor is kept for the tab. It leaves the browser only with a form. */
import { ARRIVAL_FIELD, campaignIn } from '../../domain/leads/campaign';
import { navigationType } from './load';

/** As a query, which the server reads with `readArrival`. */
let known = '';

function recall(): string {
  try {
    return sessionStorage.getItem(ARRIVAL_FIELD) ?? known;
  } catch {
    // A browser that blocks cookies refuses this storage too. The page still knows its own part.
    return known;
  }
}

function keep(arrival: string): void {
  known = arrival;
  try {
    sessionStorage.setItem(ARRIVAL_FIELD, arrival);
  } catch {
    // As above.
  }
}

const hasCampaign = (query: string): boolean => campaignIn(query).length > 0;

function landingOn({ search, pathname }: Location | URL, referrer = ''): string {
  // Only the site: the rest of its address may hold what the visitor searched for.
  const site = referrer.split('/', 3).join('/');
  const fields = [...campaignIn(search), ['referrer', site], ['landing_page', pathname]];
  return new URLSearchParams(fields).toString();
}

/** The latest advert counts. Another site replaces anything but an advert, and a typed address nothing. */
function comeFromOutside(): void {
  const before = recall();
  const outweighs = hasCampaign(location.search) || (document.referrer && !hasCampaign(before));
  if (!before || (outweighs && navigationType() === 'navigate')) {
    keep(landingOn(location, document.referrer));
  }
}

/** With nothing kept, this page's address or the one before may still show an advert. */
function comeFromInside(): void {
  const tagged = [new URL(document.referrer), location].find(({ search }) => hasCampaign(search));
  if (tagged && !recall()) keep(landingOn(tagged));
}

/** A link opened in a new tab starts with no storage, so it asks the tab that the link was in. */
function shareBetweenTabs(mustAsk: boolean): void {
  const tabs = new BroadcastChannel(ARRIVAL_FIELD);
  tabs.onmessage = ({ data: [page, answer] }: MessageEvent<[string, string?]>) => {
    if (!answer) {
      if (page === location.href.split('#')[0] && recall()) tabs.postMessage([page, recall()]);
    } else if (mustAsk && page === document.referrer) {
      mustAsk = false;
      keep(answer);
    }
  };
  if (mustAsk) tabs.postMessage([document.referrer]);
  // An open channel would keep the page out of the back/forward cache.
  addEventListener('pagehide', () => tabs.close(), { once: true });
}

export function followArrival(): void {
  const isInside = document.referrer.startsWith(`${location.origin}/`);
  const mustAsk = isInside && !recall();
  if (isInside) comeFromInside();
  else comeFromOutside();

  // Raised for the island's send and for a plain post alike.
  addEventListener('formdata', ({ target, formData }: Event & Partial<FormDataEvent>) => {
    if ((target as Element).matches('[data-form]') && recall()) {
      formData?.set(ARRIVAL_FIELD, recall());
    }
  });

  try {
    shareBetweenTabs(mustAsk);
    addEventListener('pageshow', ({ persisted }) => persisted && shareBetweenTabs(false));
  } catch {
    // Firefox refuses the channel along with the storage.
  }
}
