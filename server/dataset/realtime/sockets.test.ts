import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { datasetForTest } from '../../../tests/support/dataset';
import {
  eventually,
  openSocket,
  signedInAs,
  staffAccess,
} from '../../../tests/support/dataset-staff';
import { LIMITS } from '../limits';

const LISTEN = '/v1/data/listen/production?query=*';
const PRESENCE = '/v2022-06-30/socket/production';

describe('a WebSocket', () => {
  it('carries the same events as a stream', async () => {
    const { client, apiHost } = await datasetForTest({ access: staffAccess() });
    const { frames } = await openSocket(apiHost + LISTEN, signedInAs('editor'));
    await client.mutate([{ create: { _id: 'a', _type: 'note' } }], { transactionId: 'first' });
    await eventually(() =>
      expect(frames).toMatchObject([
        { event: 'welcome' },
        { event: 'mutation', id: 'first#a', data: { transition: 'appear' } },
      ]),
    );
  });

  it('resumes after any event with the rest, or says that it cannot', async () => {
    const { client, apiHost } = await datasetForTest({ access: staffAccess() });
    const open = async (from = '') => {
      const resume = `&enableResume=true&effectFormat=mendoza&lastEventId=${encodeURIComponent(from)}`;
      const { frames } = await openSocket(apiHost + LISTEN + resume, signedInAs('editor'));
      await eventually(() => expect(frames).not.toEqual([]));
      return frames;
    };
    const note = (_id: string) => ({ create: { _id, _type: 'note', count: 0 } });
    await client.mutate([note('a')]);
    const live = await open();
    await client.mutate([note('b'), { patch: { id: 'a', inc: { count: 1 } } }]);
    await client.mutate([{ delete: { id: 'b' } }]);
    await eventually(() => expect(live).toHaveLength(4));

    for (const [index, { id }] of live.entries()) {
      const rest = live
        .slice(index + 1)
        .map((frame) => ({ ...frame, data: { ...frame.data, mutations: [expect.anything()] } }));
      const resumed = await open(id);
      await eventually(() =>
        expect(resumed).toEqual([expect.objectContaining({ event: 'welcomeback' }), ...rest]),
      );
    }

    expect(await open('unknown#a')).toMatchObject([{ event: 'reset' }]);
    await client.mutate(Array.from({ length: LIMITS.resumedChanges }, (_, n) => note(`n${n}`)));
    expect(await open(live[0].id)).toMatchObject([{ event: 'reset' }]);
  });

  it('shows each person where the other is, and when they have gone', async () => {
    const { apiHost } = await datasetForTest({ access: staffAccess() });
    const admin = await openSocket(apiHost + PRESENCE, signedInAs('admin'));
    const editor = await openSocket(apiHost + PRESENCE, signedInAs('editor'));
    admin.socket.send('not JSON');
    admin.socket.send(JSON.stringify({ id: 1, method: 'presence_subscribe', params: {} }));
    await eventually(() =>
      expect(admin.frames).toMatchObject([{ error: { code: -32600 } }, { id: 1 }]),
    );
    const subscription = admin.frames.splice(0)[1].result;

    const data = { sessionId: 'tab', locations: [{ documentId: 'a', path: ['title'] }] };
    editor.socket.send(JSON.stringify({ id: 1, method: 'presence_announce', params: { data } }));
    editor.socket.close();
    await eventually(() =>
      expect(admin.frames.map(({ params }) => params)).toEqual([
        { subscription, result: { type: 'state', i: 'editor', m: data } },
        { subscription, result: { type: 'disconnect', i: 'editor', m: { session: 'tab' } } },
      ]),
    );
  });
});

describe("a person's sockets and streams", () => {
  async function connectBoth() {
    const cms = await datasetForTest({ access: staffAccess() });
    const headers = signedInAs('editor');
    const stream = await fetch(cms.apiHost + LISTEN, { headers });
    const sockets = [
      await openSocket(cms.apiHost + LISTEN, headers),
      await openSocket(cms.apiHost + PRESENCE, headers),
    ];
    const admin = await openSocket(cms.apiHost + LISTEN, signedInAs('admin'));

    async function expectOnlyEditorCutOff() {
      await Promise.all([stream.text(), ...sockets.map(({ closed }) => closed)]);
      await cms.client.create({ _id: 'a', _type: 'note' });
      await eventually(() => expect(admin.frames).toHaveLength(2));
    }
    return { ...cms, headers, expectOnlyEditorCutOff };
  }

  it('end when they are disconnected', async () => {
    const { dataset, expectOnlyEditorCutOff } = await connectBoth();
    dataset.disconnect('editor');
    await expectOnlyEditorCutOff();
  });

  it('end within a second once their sign-in has, though nobody says so', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    onTestFinished(() => void vi.useRealTimers());
    const { apiHost, headers, expectOnlyEditorCutOff } = await connectBoth();
    await fetch(`${apiHost}/v1/auth/logout`, { method: 'POST', headers });
    vi.advanceTimersByTime(1000);
    await expectOnlyEditorCutOff();
  });
});
