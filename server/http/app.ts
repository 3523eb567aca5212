import express, { type Express } from 'express';
import helmet from 'helmet';
import { PRIVATE_PATH } from '../../domain/reminders/paths';
import { webhook } from '../content/hosted/webhook';
import { createDirectory } from './directory';
import { lastResort, refuseUnreadableAddress } from './failures';
import { firmIcons } from './firm-pictures';
import { keepCampaign } from './keep-campaign';
import { pageRoutes, type PageOptions } from './pages';
import { previewRoutes } from './preview';
import { proxyWarning } from './proxy-warning';
import { readiness } from './readiness';
import { redirects } from './redirects';
import { requestLog } from './request-log';
import { studioRoutes } from './studio';

/** Everything that the page cache could not answer, in the order that it is tried. */
export function createApp(options: PageOptions): Express {
  const { site, siteUrl, frontend } = options;
  const { settings, connection } = site;
  const app = express().set('trust proxy', settings.trustProxy);
  const directory = createDirectory(frontend.build, site.addresses);
  const followRedirects = redirects(site, siteUrl, directory);

  app.use(requestLog(site.log));
  if (settings.trustProxy === 0) app.use(proxyWarning());
  app.use(
    helmet({
      // Each page writes its own policy, with the hashes of its scripts.
      contentSecurityPolicy: false,
      // Helmet's no-referrer would make browsers send `Origin: null` with our own forms.
      referrerPolicy: { policy: 'strict-origin-when-cross-origin' },
      strictTransportSecurity: siteUrl.startsWith('https:') && { includeSubDomains: false },
    }),
  );

  app.get(
    '/healthz',
    (_req, res) => void res.set('Cache-Control', 'no-store').type('text').send('ok'),
  );
  app.get('/readyz', readiness(site));
  if (connection.embedded) app.use('/cms', connection.embedded.router);
  else app.use(webhook(settings.sanity.webhookSecret, site.content, site.log));
  app.use('/studio', studioRoutes(site, frontend));
  app.use(firmIcons(site), frontend.files);
  app.use('/assets', keepCampaign, followRedirects, (_req, res) => void res.sendStatus(404));
  app.use('/staff', (_req, res, next) => {
    res.set('X-Robots-Tag', 'noindex');
    next();
  });
  app.use(PRIVATE_PATH, (_req, res, next) => {
    res.set({ 'X-Robots-Tag': 'noindex', 'Referrer-Policy': 'no-referrer' });
    next();
  });
  app.use(keepCampaign, previewRoutes(site));
  app.use((_req, _res, next) => void site.movesRecorded().then(() => next()));
  app.use(refuseUnreadableAddress, followRedirects, pageRoutes(options, directory));
  return app.use(lastResort);
}
