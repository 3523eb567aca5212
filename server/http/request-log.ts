import { randomUUID } from 'node:crypto';
import type { RequestHandler } from 'express';
import type { Log } from '../platform/log';

declare module 'express-serve-static-core' {
  interface Request {
    /** Writes lines that carry this request's id. */
    log: Log;
  }
}

/** Staff addresses can hold one-time secrets, so only their first two parts are logged. */
function loggedPath(path: string): string {
  return /^\/staff\//i.test(path) ? path.split('/').slice(0, 3).join('/') : path;
}

/** Gives each request an id and logs its outcome. Queries and IP addresses are never logged. */
export function requestLog(log: Log): RequestHandler {
  return (req, res, next) => {
    const requestId = randomUUID();
    const started = performance.now();
    const { method, path } = req;
    req.log = log.child({ requestId });
    res.setHeader('X-Request-Id', requestId);
    res.once('finish', () => {
      const { statusCode: status } = res;
      const ms = Math.round(performance.now() - started);
      const routine =
        /^\/(api\/count|assets|cms|studio|healthz|readyz)\b/.test(path) && status < 400;
      // A fault logs its own error. Load, which anyone can cause, is answered with such a status too.
      const level = status >= 500 ? 'warn' : routine ? 'debug' : 'info';
      req.log[level]({ status, ms }, `${method} ${loggedPath(path)}`);
    });
    next();
  };
}
