/** Every route of the site, as Remix and Express themselves list them. */
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { pino } from 'pino';
import { createApp } from '../../server/http/app';
import { createPageCache } from '../../server/http/page-cache/page-cache';
import { builtStudio } from '../../server/http/studio-files';
import { readSettings } from '../../server/platform/settings';
import { openSite } from '../../server/site';
import { copySeeded } from './site';

export const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS'];

export interface TableRoute {
  /** Remix's file name, or Express's path. */
  name: string;
  pattern: string;
  methods: string[];
  /** The query that asks for this route's data alone, without the layouts above it. */
  dataQuery?: string;
}

interface ManifestRoute {
  id: string;
  parentId?: string;
  path?: string;
  index?: boolean;
  hasLoader: boolean;
  hasAction: boolean;
}

async function remixRoutes(): Promise<TableRoute[]> {
  const folder = 'build/site/client/assets';
  const file = (await readdir(folder)).find((name) => /^manifest-\w+\.js$/.test(name));
  const script = await readFile(join(folder, file!), 'utf8');
  const routes: Record<string, ManifestRoute> = JSON.parse(/{.*}/s.exec(script)![0]).routes;
  const patternOf = (id?: string): string =>
    id ? posix.join(patternOf(routes[id].parentId), routes[id].path ?? '') : '/';
  return Object.values(routes).map(({ id, index, hasLoader, hasAction }) => ({
    name: id.replace('routes/', ''),
    pattern: patternOf(id),
    methods: METHODS,
    dataQuery: hasLoader || hasAction ? `${index ? 'index&' : ''}_data=${id}` : undefined,
  }));
}

interface Layer {
  regexp: RegExp & { fast_slash: boolean };
  route?: { path: string | string[]; methods: Record<string, boolean> };
  handle: { stack?: Layer[] };
}

/** Middleware counts too when it is mounted at a path, since it may answer there. */
function routesIn(stack: Layer[], base = ''): TableRoute[] {
  return stack.flatMap(({ regexp, route, handle }) => {
    const at = (path: string, methods: string[]) => {
      const pattern = posix.join('/', base, path);
      return { name: pattern, pattern, methods };
    };
    if (route) {
      const methods = METHODS.filter(
        (name) => route.methods._all || route.methods[name.toLowerCase()],
      );
      return [route.path].flat().map((path) => at(path, methods));
    }
    // Express 4 keeps a mount's path only as a regular expression.
    const mount = regexp.source.replace(/^\^|\\\/\?\(\?=.*$|\\/g, '');
    if (handle.stack) return routesIn(handle.stack, base + mount);
    return regexp.fast_slash ? [] : [at(`${mount}/*`, ['GET'])];
  });
}

/** Those with the embedded dataset, and those with hosted Sanity. */
async function expressRoutes(): Promise<TableRoute[]> {
  const dataDir = await mkdtemp(join(tmpdir(), 'ermc-routes-'));
  await copySeeded(dataDir);
  const siteUrl = 'http://127.0.0.1';
  const settings = readSettings({ DATA_DIR: dataDir });
  const site = await openSite(settings, pino({ enabled: false }), () => siteUrl);
  try {
    return [site.connection.embedded, undefined].flatMap((embedded) => {
      const app = createApp({
        site: { ...site, connection: { ...site.connection, embedded } },
        siteUrl,
        pages: createPageCache(1),
        frontend: {
          mode: 'production',
          build: () => Promise.reject(new Error('Nothing is rendered here.')),
          files: () => {},
          studio: builtStudio(),
        },
      });
      return routesIn(app._router.stack);
    });
  } finally {
    await site.close();
    await rm(dataDir, { recursive: true });
  }
}

export async function routeTable(): Promise<TableRoute[]> {
  const all = [...(await remixRoutes()), ...(await expressRoutes())];
  return [...new Map(all.map((route) => [`${route.name} ${route.methods}`, route])).values()];
}
