import type { RequestHandler } from 'express';
import onHeaders from 'on-headers';

/** Keeps a personal answer out of every cache, whatever its route said. */
export const neverStored: RequestHandler = (_req, res, next) => {
  onHeaders(res, () => res.setHeader('Cache-Control', 'no-store'));
  next();
};
