import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import { isbot } from 'isbot';
import { LRUCache } from 'lru-cache';
import { checkerPath, FROM_RESULT } from '../../../domain/compliance/steps';
import { FEATURE_PATHS } from '../../../domain/features';
import { campaignOf, readArrival, siteOf, sourceOf } from '../../../domain/leads/arrival';
import type { Counted } from '../../../domain/leads/counting';
import { hasOurCookie } from '../../platform/cookies';
import type { Visits } from '../../records/visits';

/** No browser's is longer, not even inside another app. */
const MAX_AGENT_LENGTH = 600;
const RESULT_PATH = checkerPath('result');

/** A real page that a visitor has opened. */
export interface Opening {
  counted: Counted;
  /** Its path and query. */
  address: string;
  referrer: string;
  /** The Host that it was asked of. */
  host?: string;
  /** The browser vouches that it came from one of our pages, whether or not it says which. */
  isFromInside?: boolean;
  isReload?: boolean;
  /** The browser already had a copy. */
  isSeenBefore?: boolean;
}

export interface Counter {
  opened(opening: Opening): void;
  /** Counts an answer of the page cache, if the request was a visitor opening the page. */
  answered: (counted: Counted, req: IncomingMessage) => void;
}

const robots = new LRUCache<string, boolean>({ max: 1000, memoMethod: (agent) => isbot(agent) });

/** What names a visit. The rest of an address, such as a click's id, differs each time. */
const NAMING_TAGS = /(?<=[?&])utm_(?:source|campaign)=[^&]*/g;
const CLICK = /[?&]gclid=[\w-]{1,500}(?:&|$)/;

/** Tidying an arrival takes as long as sending a cached page, and an advert's visitors share one. */
const names = new LRUCache<string, { source: string; campaign: string }>({
  max: 1000,
  maxEntrySize: 1000,
  sizeCalculation: (_names, query) => query.length,
  memoMethod(query) {
    const arrival = readArrival(new URLSearchParams(`landing_page=/&${query}`), []);
    return { source: sourceOf(arrival), campaign: campaignOf(arrival) };
  },
});

/** Neither staff nor a known robot. */
export function isVisitor({ cookie, 'user-agent': agent }: IncomingHttpHeaders): boolean {
  if (!agent || agent.length > MAX_AGENT_LENGTH) return false;
  return !robots.memo(agent) && !hasOurCookie(cookie);
}

/** Over plain HTTP a browser sends no `Sec-` header, and a script's fetch is known by its Accept. */
export function opensPage({ method, headers }: IncomingMessage): boolean {
  const isAhead =
    headers['sec-purpose'] ?? headers.purpose ?? headers['x-purpose'] ?? headers['x-moz'];
  const isDocument = (headers['sec-fetch-dest'] ?? 'document') === 'document';
  return method === 'GET' && !isAhead && isDocument && /text\/html/.test(headers.accept ?? '');
}

/** A result that was shared, or whose answer was changed, is not one more check. */
function isCheckersQuestion(ownPage: string): boolean {
  if (!URL.canParse(ownPage)) return false;
  const { pathname, searchParams } = new URL(ownPage);
  const isChecker = pathname.startsWith(FEATURE_PATHS.checker) && pathname !== RESULT_PATH;
  return isChecker && searchParams.get('from') !== FROM_RESULT.from;
}

export function createCounter({ count }: Pick<Visits, 'count'>, siteUrl: string): Counter {
  // Nearly every request names one of a few hosts and referrers.
  const sites = new LRUCache<string, string>({
    max: 1000,
    maxEntrySize: 500,
    sizeCalculation: (_site, address) => address.length + 1,
    memoMethod: siteOf,
  });
  const ownSite = siteOf(siteUrl);

  function opened({ counted, address, referrer, host = '', ...how }: Opening): void {
    const [, path = '', search = ''] = /^([^?#]*)([^#]*)/.exec(address) ?? [];
    count('view', path);
    if (how.isReload) return;
    if (counted === 'unfound' && !how.isSeenBefore) count('unfound');

    const ownSites = [ownSite, sites.memo(`http://${host}`)];
    if (how.isFromInside || (referrer && ownSites.includes(sites.memo(referrer)))) {
      if (path === RESULT_PATH && !how.isSeenBefore && isCheckersQuestion(referrer)) count('check');
      return;
    }
    const isClick = CLICK.test(search);
    // Firefox does not mark a reload, but no two clicks on an advert have the same address.
    if (isClick && how.isSeenBefore) return;
    const tags = search.match(NAMING_TAGS)?.join('&') ?? '';
    const from = isClick ? 'gclid=any' : `referrer=https://${sites.memo(referrer)}`;
    const { source, campaign } = names.memo(`${from}&${tags}`);
    count('source', source);
    count('landing', path);
    if (campaign) count('campaign', campaign);
  }

  /** A turn's answers are counted together, which is cheaper than each between two writes. */
  const answers: [Counted, IncomingMessage][] = [];

  function countAnswers(): void {
    for (const [counted, req] of answers.splice(0)) {
      const { headers, url = '/' } = req;
      if (!opensPage(req) || !isVisitor(headers)) continue;
      opened({
        counted,
        address: url,
        referrer: headers.referer ?? '',
        host: headers.host,
        isFromInside: headers['sec-fetch-site'] === 'same-origin',
        isReload: headers['cache-control'] === 'max-age=0',
        isSeenBefore: 'if-none-match' in headers,
      });
    }
  }

  return {
    opened,
    answered(counted, req) {
      if (answers.push([counted, req]) === 1) setImmediate(countAnswers);
    },
  };
}
