import express, { Router, type Request, type Response } from 'express';
import { LRUCache } from 'lru-cache';
import { BEACONS, COUNT_PATH, type Counted } from '../../../domain/leads/counting';
import { MINUTE } from '../../../domain/time/clock';
import { senderAt } from '../../platform/sender';
import type { Staff } from '../../records/staff';
import { headersOf } from '../../records/staff/origin';
import type { Visits } from '../../records/visits';
import { isVisitor, type Counter } from './counter';

const MAX_BYTES = 8 * 1024;
/** Enough for an office, or a phone network, behind one address. */
export const BEACONS_A_MINUTE = 120;

export interface BeaconOptions {
  counter: Counter;
  visits: Pick<Visits, 'count'>;
  staff: Pick<Staff, 'isOwnOrigin'>;
  /** What the answer at an address counts as. Nothing, if it is no page or counting is off. */
  countedAt: (address: string, req: Request) => Promise<Counted | undefined>;
}

/** Takes a page's word for a tap, or for a prefetched page that was opened. */
export function beaconRoute({ counter, visits, staff, countedAt }: BeaconOptions): Router {
  // Not the shared rate limiter, which would write a trace of each visitor to the database.
  const senders = new LRUCache<string, number>({
    max: 10_000,
    ttl: MINUTE,
    ttlAutopurge: true,
    noUpdateTTL: true,
  });

  function isOverLimit(req: Request): boolean {
    const sender = senderAt(req.ip ?? '');
    const sent = (senders.get(sender) ?? 0) + 1;
    senders.set(sender, sent);
    return sent > BEACONS_A_MINUTE;
  }

  async function take(req: Request, res: Response): Promise<unknown> {
    const refuse = (status: number, why: string) => res.status(status).type('text').send(why);
    const said = new URLSearchParams(typeof req.body === 'string' ? req.body : '');
    const what = BEACONS.find((name) => name === said.get('what'));
    const address = said.get('page') ?? '';
    if (!what) return refuse(400, `"what" must be one of ${BEACONS.join(', ')}.`);
    if (!address.startsWith('/')) return refuse(400, '"page" must be a path of this site.');
    if (!staff.isOwnOrigin(headersOf(req))) return refuse(403, 'This came from another site.');
    if (!isVisitor(req.headers)) return res.sendStatus(204);
    if (isOverLimit(req)) {
      res.set('Retry-After', '60');
      return refuse(429, `At most ${BEACONS_A_MINUTE} a minute are counted from one address.`);
    }

    const counted = await countedAt(address, req);
    if (counted && what === 'view') {
      const referrer = said.get('referrer') ?? '';
      counter.opened({ counted, address, referrer, host: req.headers.host });
    } else if (counted) visits.count(what, address.replace(/[?#].*/s, ''));
    return res.sendStatus(204);
  }

  return Router()
    .post(
      COUNT_PATH,
      express.text({ type: () => true, limit: MAX_BYTES, inflate: false }),
      (req, res, next) => void take(req, res).catch(next),
    )
    .all(COUNT_PATH, (_req, res) => {
      res.status(405).set('Allow', 'POST').type('text').send('This address takes only POST.');
    });
}
