import compression from 'compression';
import { Router, type Request, type Response } from 'express';
import { IS_CONTENT } from '../../schemas/document-fields';
import { ADDRESSED, addressOf, PAGE_TYPES } from '../../domain/addresses/addresses';
import { shownAt, type Placed } from '../../domain/addresses/drafts';
import { safeHref } from '../../domain/addresses/links';
import { mayEdit, STUDIO_DOOR } from '../../domain/roles';
import { draftSource } from '../content/drafts';
import type { ContentSource } from '../content/source';
import type { Site } from '../site';
import { readCookie, writeCookie } from '../platform/cookies';
import { headersOf } from '../records/staff/origin';
import { neverStored } from './never-stored';

declare module 'express-serve-static-core' {
  interface Request {
    /** What to read instead of the published content, while staff preview the site. */
    preview?: ContentSource;
  }
}

/** It only says what the person wants to see. Their role is what lets them. */
const PREVIEW_COOKIE = 'ermc_preview';
const PERSPECTIVE = 'sanity-preview-perspective';
const NOT_A_PAGE = /^\/(api|staff)(?:\/|$)/i;
const PLACES = '*[_type in $types]{_id, _type, slug}';
const SOURCES = `*[!(_type in $elsewhere) && ${IS_CONTENT}]`;

/** The types with hundreds of pages. Preview reads its sources at each edit, so it gets these only among their own. */
function listedElsewhere(path: unknown): string[] {
  return PAGE_TYPES.filter((type) => {
    const { root, search } = ADDRESSED[type];
    return search && 'isListed' in search && !(typeof path === 'string' && path.startsWith(root));
  });
}

function goTo(res: Response, wanted: unknown): void {
  const href = safeHref(wanted);
  res.redirect(href?.startsWith('/') ? href : '/');
}

function refuse(res: Response, status: number, reason: string): void {
  res.status(status).type('text').send(reason);
}

/** Turns previewing on and off, and marks the requests that may see drafts. */
export function previewRoutes({ settings, staff, content, connection }: Site): Router {
  const secure = settings.siteUrl?.startsWith('https:') ?? false;
  const drafts = draftSource(content, connection.client);

  const enable = (res: Response, perspective: unknown): string => {
    const wanted = perspective === 'published' ? 'published' : 'drafts';
    res.append('Set-Cookie', writeCookie(PREVIEW_COOKIE, wanted, { secure }));
    return wanted;
  };

  async function start(req: Request, res: Response): Promise<void> {
    const member = await staff.identify(headersOf(req));
    if (!member) return refuse(res, 401, 'Sign in to the Studio to see drafts.');
    if (!mayEdit(member)) return res.redirect(STUDIO_DOOR);
    if (settings.sanity.hosted && !settings.sanity.token) {
      return refuse(res, 503, 'Drafts cannot be shown until SANITY_API_TOKEN is set.');
    }
    enable(res, req.query[PERSPECTIVE]);
    goTo(res, req.query['sanity-preview-pathname']);
  }

  async function admit(req: Request, res: Response): Promise<void> {
    const cookie = readCookie(req.headers.cookie, PREVIEW_COOKIE);
    if (!cookie || !['GET', 'HEAD'].includes(req.method) || NOT_A_PAGE.test(req.path)) return;
    if (!mayEdit(await staff.identify(headersOf(req)))) return;
    // The Studio's switch between drafts and published loads the page again with this parameter.
    const wanted = PERSPECTIVE in req.query ? enable(res, req.query[PERSPECTIVE]) : cookie;
    req.preview = wanted === 'drafts' ? drafts : content;
    res.set('X-Robots-Tag', 'noindex');
  }

  /** Where a published page's draft has moved to. Its redirect is written only when that is published. */
  async function movedInDraft({ preview, path }: Request): Promise<string | undefined> {
    if (preview !== drafts) return undefined;
    const placesIn = async (source: ContentSource, types: string[]) =>
      (await source.fetch(PLACES, { types })) as Placed[];
    const isHere = (document: Placed): boolean => addressOf(document) === path;
    const published = (await placesIn(content, PAGE_TYPES)).find(isHere);
    const places = published ? await placesIn(drafts, [published._type]) : [];
    return published && !places.some(isHere) ? shownAt(published._id, places) : undefined;
  }

  return Router()
    .use('/preview', neverStored)
    .get('/preview/enable', (req, res, next) => void start(req, res).catch(next))
    .get('/preview/disable', (req, res) => {
      res.append('Set-Cookie', writeCookie(PREVIEW_COOKIE, '', { secure, seconds: 0 }));
      goTo(res, req.query.then);
    })
    .use((req, res, next) => void admit(req, res).then(() => next(), next))
    .use((req, res, next) => {
      const query = req.url.replace(/^[^?]*/, '');
      movedInDraft(req).then((to) => (to ? res.redirect(to + query) : next()), next);
    })
    .get('/preview/documents', compression(), (req, res, next) => {
      if (!req.preview) return refuse(res, 401, 'Open the preview from the Studio.');
      const elsewhere = listedElsewhere(req.query.at);
      req.preview.fetch(SOURCES, { elsewhere }).then((documents) => res.json(documents), next);
    });
}
