import type { RequestHandler } from 'express';

/** Says once that a proxy seems to be in front although TRUST_PROXY is 0. */
export function proxyWarning(): RequestHandler {
  let warned = false;
  return (req, _res, next) => {
    if (!warned && req.headers['x-forwarded-for']) {
      warned = true;
      req.log.warn(
        'X-Forwarded-For arrived while TRUST_PROXY is 0, so it is ignored and all visitors behind that proxy share one enquiry allowance. Set TRUST_PROXY to the number of proxies.',
      );
    }
    next();
  };
}
