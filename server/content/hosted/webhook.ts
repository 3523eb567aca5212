import { isValidSignature, SIGNATURE_HEADER_NAME } from '@sanity/webhook';
import express, { type ErrorRequestHandler, type Request, type Router } from 'express';
import type { Log } from '../../platform/log';
import type { OpenContent } from '../source';

export const WEBHOOK_PATH = '/api/sanity-webhook';
const LIMIT_MB = 2;

function isSigned(req: Request, secret: string): Promise<boolean> {
  // The signature covers the bytes as they were sent, so the body is never parsed.
  const body = Buffer.isBuffer(req.body) ? req.body.toString('utf8') : '';
  return isValidSignature(body, req.get(SIGNATURE_HEADER_NAME) ?? '', secret);
}

const unreadable: ErrorRequestHandler = (error: { status?: number }, _req, res, next) => {
  if (!error.status) return next(error);
  res.status(error.status).json({ message: `Send a whole body of at most ${LIMIT_MB} MB.` });
};

/**
 * Refreshes the site on a signed webhook. Its body is not used: the content is read again from
 * the dataset, so a late, repeated or replayed delivery can never bring old content back.
 */
export function webhook(
  secret: string | undefined,
  content: Pick<OpenContent, 'refresh'>,
  log: Log,
): Router {
  async function receive(req: Request): Promise<[status: number, message: string]> {
    if (!secret) return [403, 'SANITY_WEBHOOK_SECRET is not set, so webhooks are refused.'];
    if (!(await isSigned(req, secret))) {
      return [401, 'The signature does not match SANITY_WEBHOOK_SECRET.'];
    }
    content.refresh();
    return [200, 'Refreshed.'];
  }

  const rawBody = express.raw({ type: () => true, limit: `${LIMIT_MB}mb` });
  return express
    .Router()
    .post(WEBHOOK_PATH, rawBody, (req, res, next) => {
      receive(req).then(([status, message]) => {
        if (status !== 200) log.warn(`Refused a webhook. ${message}`);
        res.status(status).json({ message });
      }, next);
    })
    .use(WEBHOOK_PATH, unreadable);
}
