import type { RequestHandler } from 'express';

/** The one true form of a page's path: small letters, single slashes, none at the end. */
function truePath(path: string): string {
  const segments = path.split(/[/\\]/).filter(Boolean);
  // Capitals inside a percent escape are part of the escape.
  const lowered = segments
    .join('/')
    .replace(/%[0-9A-F]{2}|[A-Z]/gi, (found) => (found.length === 1 ? found.toLowerCase() : found));
  return `/${lowered}`;
}

export const redirectToTrueAddress: RequestHandler = (req, res, next) => {
  const path = truePath(req.path);
  if (path === req.path) return next();
  const queryAt = req.url.indexOf('?');
  res.redirect(301, queryAt < 0 ? path : path + req.url.slice(queryAt));
};
