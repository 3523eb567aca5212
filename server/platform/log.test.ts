import { expect, it, onTestFinished } from 'vitest';
import { startFaultyApi } from '../../tests/support/faulty-api';
import { clientFor } from '../content/connect';
import { createLog } from './log';

function logged(err: unknown): string {
  let text = '';
  const log = createLog('info', { write: (line) => void (text += line) });
  log.child({ requestId: 'one' }).error({ err }, 'It failed');
  return text;
}

it('says why the dataset failed, without the token of the request', async () => {
  const api = await startFaultyApi('http://127.0.0.1');
  onTestFinished(() => api.close());
  api.failWith('reset');
  const sanity = { hosted: true, projectId: 'p', dataset: 'd', token: 'sk-secret' };
  const client = clientFor({ ...sanity, apiHost: api.apiHost });

  const line = logged(await client.fetch('*').catch((error) => error));
  expect(JSON.parse(line).err).toMatchObject({ code: 'ECONNRESET', stack: expect.any(String) });
  expect(line).not.toContain('sk-secret');
});

it('follows an error to its cause, and leaves out the row that a driver attached', () => {
  const row = { detail: 'Failing row contains (priya@plant.example)' };
  const cause = Object.assign(new Error('disk full'), row);
  const line = logged(Object.assign(new Error('No note', { cause }), row));
  expect(JSON.parse(line).err.message).toBe('No note: disk full');
  expect(line + logged(row)).not.toContain('priya');
});
