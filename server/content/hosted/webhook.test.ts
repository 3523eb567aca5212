import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import express from 'express';
import { pino } from 'pino';
import { expect, test, vi } from 'vitest';
import { webhook, WEBHOOK_PATH } from './webhook';

/** Spaced as no serialiser would, so only the raw bytes can match. */
const BODY = '{ "_id" :  "प्रिया" }\n';

function signed(secret: string, body = BODY): string {
  const time = 1_790_000_000_000;
  return `t=${time},v1=${createHmac('sha256', secret).update(`${time}.${body}`).digest('base64url')}`;
}

test.each<[string, string | undefined, string | undefined, string, number]>([
  ['a signed delivery', 'secret', signed('secret'), BODY, 200],
  ['another secret', 'secret', signed('other'), BODY, 401],
  ['a changed body', 'secret', signed('secret'), BODY.trim(), 401],
  ['no signature', 'secret', undefined, BODY, 401],
  ['a malformed signature', 'secret', 'v1=x', BODY, 401],
  ['no body', 'secret', signed('secret', ''), '', 401],
  ['no secret set', undefined, signed(''), BODY, 403],
  ['a body past the limit', 'secret', signed('secret'), 'x'.repeat(3_000_000), 413],
])('%s', async (_name, secret, signature, body, status) => {
  const refresh = vi.fn();
  const server = express()
    .use(webhook(secret, { refresh }, pino({ level: 'silent' })))
    .listen(0, '127.0.0.1');
  await once(server, 'listening');

  const response = await fetch(
    `http://127.0.0.1:${(server.address() as AddressInfo).port}${WEBHOOK_PATH}`,
    {
      method: 'POST',
      headers: {
        'Content-Type': 'application/json',
        ...(signature && { 'sanity-webhook-signature': signature }),
      },
      body,
    },
  );
  server.close();
  expect(response.status).toBe(status);
  expect(refresh).toHaveBeenCalledTimes(status === 200 ? 1 : 0);
});
