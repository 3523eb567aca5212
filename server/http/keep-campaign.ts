import type { RequestHandler } from 'express';
import onHeaders from 'on-headers';
import { keepingCampaign } from '../../domain/leads/campaign';
import { isPublicPath, isRead } from './page-cache/public-request';

/** Hands an advert's parameters on through any redirect, so that no route need think of them. */
export const keepCampaign: RequestHandler = (req, res, next) => {
  const asked = req.url;
  if (isRead(req) && isPublicPath(asked) && asked.includes('?')) {
    onHeaders(res, () => {
      const to = res.getHeader('Location');
      if (to) res.setHeader('Location', keepingCampaign(String(to), asked));
    });
  }
  next();
};
