/** Posts events as version 1.0.0 of Standard Webhooks lays down: https://www.standardwebhooks.com */
import { createHmac } from 'node:crypto';
import { SECOND } from '../../domain/time/clock';
import type { Webhook } from '../platform/settings';
import { postingTo } from './http-post';
import { TIMINGS } from './retry';
import type { Transport } from './transport';

export interface WebhookEvent {
  type: string;
  /** When it happened, however much later it is sent. */
  timestamp: string;
  data: object;
}

export function webhook({ url, key }: Webhook, timings = TIMINGS): Transport<WebhookEvent> {
  const post = postingTo(url, { name: 'CRM', takes: 'update' }, timings);
  return (event, id, cutOff) => {
    const body = JSON.stringify(event);
    return post(body, signedHeaders(key, id, body), cutOff);
  };
}

/** They are made afresh for each try, because a receiver refuses an old timestamp as a replay. */
export function signedHeaders(key: Uint8Array, id: string, body: string): Record<string, string> {
  const seconds = String(Math.floor(Date.now() / SECOND));
  const signature = createHmac('sha256', key).update(`${id}.${seconds}.${body}`).digest('base64');
  return { 'webhook-id': id, 'webhook-timestamp': seconds, 'webhook-signature': `v1,${signature}` };
}
