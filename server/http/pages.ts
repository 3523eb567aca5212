import { createRequestHandler as expressHandler } from '@remix-run/express';
import { createRequestHandler } from '@remix-run/node';
import compression from 'compression';
import { Router, type NextFunction, type Request, type Response } from 'express';
import { countedAs, type Counted } from '../../domain/leads/counting';
import { isPrivatePath } from '../../domain/reminders/paths';
import { senderAt } from '../platform/sender';
import { headersOf } from '../records/staff/origin';
import type { Site } from '../site';
import { beaconRoute } from './counting/beacon';
import type { Counter } from './counting/counter';
import { MISSING_PATH, type Directory } from './directory';
import { downloads } from './downloads';
import type { Frontend } from './frontend';
import { loadContext } from './load-context';
import { neverStored } from './never-stored';
import { checkWriteOrigin } from './own-origin';
import { cacheKey } from './page-cache/cache-key';
import type { PageCache } from './page-cache/page-cache';
import { isPublicPath, isPublicRead, isRead } from './page-cache/public-request';
import { createRenderQueue, type Lane } from './render-queue';
import { tellingStaffOfTrouble } from './staff-trouble';
import { redirectToTrueAddress, truePath } from './true-address';

export interface PageOptions {
  site: Site;
  siteUrl: string;
  frontend: Frontend;
  pages: PageCache;
  counter: Counter;
}

/** The methods that Remix gives to an action. */
const WRITES = ['POST', 'PUT', 'PATCH', 'DELETE'];

/** Remix's pages and actions. Signed-in staff and the forms' scripts never queue for them. */
export function pageRoutes(options: PageOptions, directory: Directory): Router {
  const { site, siteUrl, frontend, pages, counter } = options;
  const { build, mode } = frontend;
  const getLoadContext = (req: Request) => loadContext({ site, siteUrl, pages }, req);
  const render = createRequestHandler(build, mode);
  const remix = expressHandler({ build: tellingStaffOfTrouble(build), mode, getLoadContext });
  const queue = createRenderQueue();

  // The directory costs a query after each publish, which the first visitor should not wait for.
  let hasMissed = false;
  site.content.onChange(() => (hasMissed = false));

  const inTurn = <Result>(lane: Lane, req: Request, work: () => Promise<Result>) =>
    queue.run(lane, senderAt(req.ip ?? ''), work);

  async function checkMethod(req: Request, res: Response, next: NextFunction): Promise<void> {
    if (isRead(req)) return next();
    const hasAction = await directory.hasAction(req.path);
    if (hasAction && WRITES.includes(req.method)) return next();
    res.status(405).set('Allow', hasAction ? 'GET, HEAD, POST' : 'GET, HEAD');
    res.type('text').send(`This address does not take ${req.method}.`);
  }

  async function answerShared(req: Request, res: Response, next: NextFunction): Promise<void> {
    if (!isRead(req) || req.preview || isPrivatePath(req.path)) return next();
    res.once('finish', () => (hasMissed ||= res.statusCode === 404));
    const isInDoubt = hasMissed || queue.isBusy() || req.path.includes('%');
    const kind = isInDoubt ? await directory.kindOf(req.path) : 'page';
    if (kind !== 'vacant' && !isPublicRead(req)) return next();

    const asked = kind === 'vacant' ? MISSING_PATH : req.url;
    await pages.fill(asked, req, res, (address) =>
      // The render is given the address and nothing else of the request, so it is safe to share.
      inTurn(kind === 'other' || address.includes('?') ? 'other' : 'page', req, () =>
        render(new Request(siteUrl + address), getLoadContext(req)),
      ),
    );
  }

  async function answerPersonal(req: Request, res: Response, next: NextFunction): Promise<void> {
    const answer = () => remix(req, res, next);
    // Anyone can send a cookie, so it is the sign-in that counts.
    const isStaff = () => site.staff.identify(headersOf(req)).then(Boolean, () => false);
    const isSentByScript = !isRead(req) && req.path.startsWith('/api/');
    if (isSentByScript || (queue.isBusy() && (await isStaff()))) return answer();
    if (isRead(req)) return inTurn('other', req, answer);
    // A refused form comes back as a page. Only its start is timed, so a slow upload holds no place.
    await inTurn('form', req, () => Promise.resolve());
    if (!req.socket.destroyed) await answer();
  }

  /** Its visitor has just had the page, so it is nearly always in the cache. */
  async function countedAt(address: string, req: Request): Promise<Counted | undefined> {
    const key = cacheKey(address);
    const kept = pages.peek(key);
    if (kept) return kept.counted;
    const [path = ''] = key.split('?');
    const couldBePage = /^[\w/-]+$/.test(path) && path === truePath(path) && isPublicPath(path);
    if (!couldBePage || (await directory.kindOf(path)) === 'vacant') return undefined;
    // It is not kept: a request for the address itself might never have come as far as Remix.
    const answer = await inTurn('other', req, () =>
      render(new Request(siteUrl + key), getLoadContext(req)),
    );
    return countedAs(answer.status, answer.headers.get('Content-Type'), await answer.text());
  }

  return Router()
    .use(beaconRoute({ counter, visits: site.visits, staff: site.staff, countedAt }))
    .use((req, res, next) => void checkMethod(req, res, next).catch(next))
    .use(redirectToTrueAddress, downloads(site))
    .use((req, res, next) => void answerShared(req, res, next).catch(next))
    .use(compression(), neverStored, checkWriteOrigin(site.staff))
    .use((req, res, next) => void answerPersonal(req, res, next).catch(next));
}
