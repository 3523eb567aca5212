import { expect, test, vi } from 'vitest';
import { startTestMailApi } from '../../tests/support/enquiries';
import { answerWith, type Answer } from '../../tests/support/mail-api';
import { readSettings } from '../platform/settings';
import { signedHeaders, webhook } from './standard-webhooks';

/** The example with which the standard's own libraries are tested. */
const EXAMPLE = {
  key: 'MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw',
  body: '{"test": 2432232314}',
  headers: {
    'webhook-id': 'msg_p5jXN8AQM9LWM0D4loKWxJek',
    'webhook-timestamp': '1614265330',
    'webhook-signature': 'v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE=',
  },
};

const settingsFor = (WEBHOOK_URL: string, WEBHOOK_SECRET = EXAMPLE.key) =>
  readSettings({ WEBHOOK_URL, WEBHOOK_SECRET }).webhook!;

async function post(answer: Answer) {
  const crm = await startTestMailApi(answer);
  const event = { type: 'test', timestamp: '2027-01-01T00:00:00.000Z', data: {} };
  const outcome = await webhook(settingsFor(`${crm.url}?token=hidden`))(event, 'id');
  expect(crm.received).toHaveLength(1);
  expect(JSON.stringify(outcome)).not.toContain('hidden');
  return outcome;
}

test.each(['whsec_', ''])("a secret with the prefix %j signs the standard's example", (prefix) => {
  vi.spyOn(Date, 'now').mockReturnValue(1614265330_999);
  const { key } = settingsFor('http://127.0.0.1', prefix + EXAMPLE.key);
  expect(signedHeaders(key, EXAMPLE.headers['webhook-id'], EXAMPLE.body)).toEqual(EXAMPLE.headers);
});

test.each<[string, Answer]>([
  ['200 with a body', answerWith(200, '{"ok":false}')],
  ['202', answerWith(202, 'Queued')],
  ['204', answerWith(204)],
  ['200 with a body that never ends', (response) => void response.writeHead(200).write('…')],
])('%s is success', async (_, answer) => {
  expect(await post(answer)).toEqual({ result: 'delivered' });
});

test.each([
  [307, { location: '/elsewhere' }, { result: 'failed' }],
  [401, {}, { result: 'refused', error: 'The CRM answered 401.', answer: 'No' }],
  [429, { 'retry-after': '120' }, { result: 'failed', retryAfterMs: 120_000 }],
])('%i is not', async (status, headers, outcome) => {
  expect(await post(answerWith(status, 'No', headers))).toMatchObject(outcome);
});
