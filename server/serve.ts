import { startDailyBackups } from './ops/backup/daily';
import { builtOutline, seedNews } from './content/update/news';
import { createApp } from './http/app';
import { createCounter } from './http/counting/counter';
import { watchForMissing } from './http/counting/missing';
import { drainableServer } from './platform/drain';
import type { Frontend } from './http/frontend';
import { checkPortIsFree, listen, localAddress } from './platform/listen';
import { createLog } from './platform/log';
import { createPageCache } from './http/page-cache/page-cache';
import { mayRedirectByQuery } from './http/redirects';
import { inShortTurns } from './http/short-turns';
import type { Settings } from './platform/settings';
import { openSite, type Site } from './site';
import { stopSignal } from './platform/stop-signal';

const PAGE_CACHE_BYTES = 16 * 1024 * 1024;

/** A failure is no reason not to serve, and the doctor looks again. */
function newsFor({ connection, log }: Site): Promise<string | undefined> {
  return builtOutline()
    .then((outlines) => seedNews(connection.client, outlines))
    .catch((err: unknown) => void log.debug({ err }, 'Could not look for newer starting content'));
}

/** Runs the site until it is told to stop, then finishes the requests and mail in flight. */
export async function serve(settings: Settings, frontend: Frontend): Promise<void> {
  const log = createLog(settings.logLevel);
  const stopped = stopSignal();
  await checkPortIsFree(settings.port, settings.host);
  let address = localAddress(settings.host, settings.port);
  const site = await openSite(settings, log, () => settings.siteUrl ?? address);
  const { server, drain } = drainableServer();
  try {
    address = localAddress(settings.host, await listen(server, settings.port, settings.host));
    const siteUrl = settings.siteUrl ?? address;

    const counter = createCounter(site.visits, siteUrl);
    // One byte holds no page: with hot reload, every request renders.
    const cacheBytes = frontend.mode === 'production' ? PAGE_CACHE_BYTES : 1;
    const pages = createPageCache(cacheBytes, counter.answered);
    site.content.onChange(() => pages.empty());
    const app = inShortTurns(createApp({ site, siteUrl, frontend, pages, counter }));
    const watch = watchForMissing(site.visits.missing, siteUrl);
    server.on('request', (req, res) => {
      const isServed = !mayRedirectByQuery(req.url ?? '', site.addresses) && pages.serve(req, res);
      watch(req, res);
      if (!isServed) app(req, res);
    });
    server.on('upgrade', (req, socket, head) => {
      const { embedded } = site.connection;
      if (embedded && req.url?.startsWith('/cms/')) embedded.upgrade(req, socket, head);
      else socket.destroy();
    });

    // The seed's outline is made by the build, which hot reload does without.
    const news = frontend.mode === 'production' ? newsFor(site) : undefined;
    // Hosted Sanity may hang, and must not hold up a start.
    if (!site.connection.embedded) void news?.then((line) => line && console.log(`${line}\n`));
    const lines = [
      `Site:    ${siteUrl}${siteUrl === address ? '' : ` (listening on ${address})`}`,
      `Studio:  ${siteUrl}/studio`,
      `Data:    ${settings.dataDir}`,
      site.setUpLink &&
        `Nobody can sign in yet. Open this link within a day to make the first admin:
${siteUrl}${site.setUpLink.path}`,
      site.enquiries.mailNotice(),
      site.connection.embedded && (await news),
    ];
    console.log(`\n${lines.filter(Boolean).join('\n')}\n`);

    // They are taken by a program of the build, which hot reload does without.
    const backups = frontend.mode === 'production' ? startDailyBackups(settings, log) : undefined;
    log.info(`Stopping on ${await stopped}`);
    // The Studio's sockets would never end by themselves. It opens them again after a restart.
    site.connection.embedded?.hangUp();
    await Promise.all([drain(), backups?.stop()]);
  } finally {
    await site.close();
  }
}
