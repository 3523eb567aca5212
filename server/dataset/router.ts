import { promisify } from 'node:util';
import express, { type NextFunction, type Request, type Response, type Router } from 'express';
import { notFound } from './api-error';
import { serveAsset } from './assets/serve';
import { uploadRoutes } from './assets/upload';
import { historyRoutes } from './history/routes';
import { LIMITS } from './limits';
import { queryRoutes } from './query/routes';
import { eventStreamRoutes } from './realtime/event-stream';
import { preferenceRoutes } from './users/preferences';
import { currentUser, signOut, userRoutes } from './users/routes';
import { writeRoutes } from './writes/routes';
import { admit, checkProject } from './http/caller';
import { asApiError } from './http/failures';
import type { Services } from './services';
import type { Route } from './http/route';
import { stubRoutes } from './http/stubs';

const VERSION = '/v:version';

const readJson = promisify(express.json({ limit: LIMITS.requestBytes, type: () => true }));

export function createRouter(services: Services): Router {
  const router = express.Router();
  const on = (
    method: Route['method'] | 'all',
    path: string,
    handle: (req: Request, res: Response, services: Services) => Promise<unknown>,
  ): void => {
    router[method](path, (req, res, next) => {
      res.set({ 'Cache-Control': 'no-store', 'X-Content-Type-Options': 'nosniff' });
      handle(req, res, services)
        .then((body) => res.headersSent || res.json(body))
        .catch(next);
    });
  };

  // Open to anyone. The last two tell a stranger nothing, but the Studio needs them to succeed.
  on('get', '/:folder(images|files)/:projectId/:dataset/:name/:vanityName?', serveAsset);
  on('get', `${VERSION}/users/me`, currentUser);
  on('post', `${VERSION}/auth/logout`, signOut);

  const routes = [
    queryRoutes,
    writeRoutes,
    uploadRoutes,
    eventStreamRoutes,
    historyRoutes,
    preferenceRoutes,
    userRoutes,
    stubRoutes,
  ].flatMap((routesOf) => routesOf(services));

  for (const { method, path, streamsBody, answer } of routes) {
    on(method, VERSION + path, async (req, res) => {
      const caller = await admit(req, services);
      checkProject(req.params, services.project);
      if (!streamsBody) await readJson(req, res);
      return answer({ ...caller, req, res, param: (name) => req.params[name] ?? '' });
    });
  }

  on('all', '*', async (req) => {
    await admit(req, services);
    throw notFound(`The embedded dataset does not support ${req.method} ${req.path}.`);
  });

  router.use((error: unknown, req: Request, res: Response, _next: NextFunction) => {
    if (req.socket.destroyed) return;
    const { status, body } = asApiError(error, services.log);
    if (res.headersSent) return void res.destroy();
    for (const name of ['Content-Type', 'Content-Disposition', 'ETag']) res.removeHeader(name);
    if (status === 429 || status === 503) res.set('Retry-After', '5');
    res.status(status).set('Cache-Control', 'no-store').json(body);
  });
  return router;
}
