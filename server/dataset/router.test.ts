import { describe, expect, it } from 'vitest';
import { datasetForTest, type TestDataset } from '../../tests/support/dataset';
import { openSocket, signedInAs, staffAccess } from '../../tests/support/dataset-staff';

const SOCKETS = [
  'data/listen/production?query=*',
  'data/live/events/production',
  'socket/production',
];
const SAMPLES: Record<string, string> = { version: '1', dataset: 'production', projectId: 'local' };

/** Every route that Express holds, so that a new one is tested without being listed here. */
function routeTable({ dataset, apiHost }: TestDataset) {
  return dataset.router.stack
    .flatMap(({ route }) => (route && route.path.startsWith('/v') ? route : []))
    .map(({ path, stack }) => ({
      name: path.replace('/v:version', ''),
      method: stack[0]!.method.toUpperCase(),
      url: apiHost + path.replace(/:(\w+)/g, (_, name) => SAMPLES[name] ?? 'a') + '?query=*',
    }));
}

describe('a stranger', () => {
  it.each<[string, Record<string, string>]>([
    ['nothing', {}],
    ['a wrong token', { authorization: 'Bearer guess' }],
    ['a wrong cookie', signedInAs('nobody')],
    ['a wrong token beside a good cookie', { ...signedInAs('admin'), authorization: 'Bearer x' }],
  ])('who sends %s gets nothing from any route or socket', async (_, headers) => {
    const cms = await datasetForTest({ access: staffAccess() });
    await cms.client.create({ _id: 'a', _type: 'note' });
    const routes = routeTable(cms);
    expect(routes.length).toBeGreaterThan(30);

    for (const { name, method, url } of routes) {
      const response = await fetch(url, { method, headers });
      const { error, ...rest } = await response.json();
      expect(rest, name).toEqual({});
      if (name !== '/users/me' && name !== '/auth/logout')
        expect([response.status, error.type], name).toEqual([401, 'unauthorized']);
    }
    for (const path of SOCKETS)
      await expect(openSocket(`${cms.apiHost}/v1/${path}`, headers)).rejects.toThrow('401');
  });

  it('finds only the assets, and a refusal, outside the versioned API', async () => {
    const { dataset, apiHost } = await datasetForTest();
    const others = dataset.router.stack.flatMap(({ route }) =>
      route && !route.path.startsWith('/v') ? route.path : [],
    );
    expect(others).toEqual([expect.stringContaining('(images|files)'), '*']);
    for (const path of ['', '/dataset.db', '/assets', '/files/local/production/..%2Fdataset.db'])
      expect((await fetch(apiHost + path)).status, path).toBeOneOf([401, 404]);
  });
});

describe('a signed-in person', () => {
  it('cannot be made to write or open a socket by another site', async () => {
    const cms = await datasetForTest({ access: staffAccess() });
    const headers = { ...signedInAs('admin'), origin: 'https://elsewhere.example' };
    for (const { name, method, url } of routeTable(cms).filter(({ method }) => method !== 'GET'))
      expect((await fetch(url, { method, headers })).status, name).toBe(403);
    for (const path of SOCKETS)
      await expect(openSocket(`${cms.apiHost}/v1/${path}`, headers)).rejects.toThrow('403');
  });

  it('is held to refuseWrite, which the token is not', async () => {
    const access = staffAccess({
      refuseWrite: (user, _before, after, stored) =>
        after?.inbox === stored('settings')?.inbox ? undefined : `Not for an ${user.role}.`,
    });
    const { client } = await datasetForTest({ access });
    const editor = client.withConfig({ token: undefined, headers: signedInAs('editor') });
    await client.create({ _id: 'settings', _type: 'settings', inbox: 'ours' });

    await editor.create({ _id: 'drafts.settings', _type: 'settings', inbox: 'ours' });
    await expect(editor.patch('settings').set({ inbox: 'mine' }).commit()).rejects.toMatchObject({
      statusCode: 403,
      message: expect.stringContaining('Not for an editor.'),
    });
    expect(await editor.fetch('*.inbox')).toEqual(['ours', 'ours']);
  });

  it('is told what is not supported, in an answer that nothing may cache', async () => {
    const { apiHost } = await datasetForTest({ access: staffAccess() });
    const response = await fetch(`${apiHost}/v1/hooks`, { headers: signedInAs('admin') });
    expect([response.status, response.headers.get('cache-control')]).toEqual([404, 'no-store']);
    expect((await response.json()).error.description).toContain('does not support GET /v1/hooks');
  });
});
