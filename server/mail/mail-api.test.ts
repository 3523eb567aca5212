import { expect, it } from 'vitest';
import { aMail, startTestMailApi } from '../../tests/support/enquiries';
import { answerWith, type Answer } from '../../tests/support/mail-api';
import { mailApi } from './mail-api';

const never = new AbortController().signal;

async function sendTo(answer: Answer, timeout = never) {
  const api = await startTestMailApi(answer);
  return mailApi(api.url).send(aMail(), timeout);
}

it.each([
  [200, '', 'delivered'],
  [204, '', 'delivered'],
  [200, 'null', 'delivered'],
  [201, 'false\r\n', 'delivered'],
  [200, '\ufeff0', 'delivered'],
  [200, '""', 'delivered'],
  [200, 'true', 'refused'],
  [200, '{}', 'refused'],
  [200, '"false"', 'refused'],
  [200, 'OK', 'refused'],
  [400, '', 'refused'],
  [401, 'null', 'refused'],
  [408, '', 'failed'],
  [429, '', 'failed'],
  [500, '', 'failed'],
])('takes %i with %j as %s', async (status, body, result) => {
  expect(await sendTo(answerWith(status, body))).toMatchObject({ result });
});

it.each([302, 307])('does not follow a %i', async (status) => {
  const elsewhere = await startTestMailApi();
  const outcome = await sendTo(answerWith(status, '', { location: elsewhere.url }));
  expect(outcome).toMatchObject({ result: 'failed', error: expect.stringContaining('redirect') });
  expect(elsewhere.received).toEqual([]);
});

it('reads Retry-After as seconds or as a date, and ignores nonsense', async () => {
  const wait = async (value: string) =>
    ((await sendTo(answerWith(503, '', { 'retry-after': value }))) as { retryAfterMs?: number })
      .retryAfterMs;
  expect(await wait('120')).toBe(120_000);
  expect(await wait('Fri, 01 Jan 2100 00:00:00 GMT')).toBeGreaterThan(1e12);
  expect(await wait('soon')).toBeUndefined();
});

it('fails when the connection is reset', async () => {
  expect(await sendTo((response) => response.socket!.resetAndDestroy())).toEqual({
    result: 'failed',
    error: 'The connection to the mail API failed (ECONNRESET).',
  });
});

it('does not take a 200 whose body never ends for an empty one', async () => {
  const outcome = await sendTo((response) => response.flushHeaders(), AbortSignal.timeout(200));
  expect(outcome).toEqual({ result: 'failed', error: 'The mail API did not answer in time.' });
});

it('stops reading an answer that has no end', async () => {
  const outcome = await sendTo((response) => response.write('x'.repeat(200_000)));
  expect(outcome.result).toBe('refused');
});

it('uses the address as given, with its user name and password as Basic authentication', async () => {
  const api = await startTestMailApi();
  await mailApi(`${api.url.replace('//', '//site:p%40ss@')}Send?key=1`).send(aMail(), never);
  expect(api.received).toMatchObject([
    { path: '/api/Mail/Send?key=1', headers: { authorization: `Basic ${btoa('site:p@ss')}` } },
  ]);
});

const service = 'EPR Services';
const checkerResult = '/compliance-check/result?state=mh';

it.each([
  ['a service that the visitor did not name', { service }, 'Call me\n\nService: EPR Services'],
  ['a service, with no message', { service, message: '' }, 'Service: EPR Services'],
  ['a service in the subject', { service, subject: 'About epr  services' }, 'Call me'],
  ['a service in the message', { service, message: 'EPR Services?' }, 'EPR Services?'],
  ['no service', {}, 'Call me'],
  [
    "a check's result",
    { checkerResult },
    `Call me\n\nCompliance check: https://firm.example${checkerResult}`,
  ],
])('says once what an enquiry is about, given %s', async (_, changes, messsage) => {
  const api = await startTestMailApi();
  const mail = aMail({ subject: 'Urgent', message: 'Call me', ...changes });
  await mailApi(api.url).send(mail, new AbortController().signal);
  expect(api.received).toMatchObject([{ body: { subject: mail.enquiry.subject, messsage } }]);
});
