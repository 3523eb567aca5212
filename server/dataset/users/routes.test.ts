import { expect, it } from 'vitest';
import { datasetForTest } from '../../../tests/support/dataset';
import { signedInAs, staffAccess } from '../../../tests/support/dataset-staff';

async function staffClients() {
  const { client } = await datasetForTest({ access: staffAccess() });
  const as = (id: string) => client.withConfig({ token: undefined, headers: signedInAs(id) });
  return { admin: as('admin'), editor: as('editor') };
}

it('tells the Studio who is signed in, until they sign out, twice', async () => {
  const { editor } = await staffClients();
  expect(await editor.users.getById('me')).toMatchObject({
    id: 'editor',
    name: 'The Editor',
    roles: [{ name: 'editor', title: 'Editor' }],
  });
  await editor.request({ uri: '/auth/logout', method: 'POST' });
  await editor.request({ uri: '/auth/logout', method: 'POST' });
  expect(await editor.users.getById('me')).toEqual({});
});

it('names every author that the history can hold', async () => {
  const { editor } = await staffClients();
  expect(await editor.request({ uri: '/users/admin,api-token,gone' })).toMatchObject(
    ['The Admin', 'API token', 'Removed user'].map((displayName) => ({ displayName })),
  );
});

it("keeps each person's preferences apart, and bounded", async () => {
  const { admin, editor } = await staffClients();
  const save = (body: object[]) =>
    admin.request({ uri: '/users/me/keyvalue', method: 'PUT', body });
  const uri = '/users/me/keyvalue/sort,unset';
  await save([{ key: 'sort', value: 'old' }]);
  await save([{ key: 'sort', value: { by: 'title' } }]);

  expect(await admin.request({ uri })).toEqual([
    { key: 'sort', value: { by: 'title' } },
    { key: 'unset', value: null },
  ]);
  expect(await editor.request({ uri })).toMatchObject([{ value: null }, { value: null }]);
  await expect(save([{ key: 'big', value: 'x'.repeat(70_000) }])).rejects.toThrow('at most 65536');
});
