import { describe, expect, it } from 'vitest';
import { datasetForTest } from '../../../tests/support/dataset';
import { createDatabase } from '../../../tests/support/records';
import { ADDRESS, ADMIN, done, join, sending, staffWithAdmin } from '../../../tests/support/staff';
import { datasetAccess } from './dataset-access';

const SETTINGS = { _id: 'siteSettings', _type: 'siteSettings', email: 'desk@example.com' };
const ids = { draftId: 'drafts.siteSettings', publishedId: 'siteSettings' };
const edit = (patch: object) => ({
  actionType: 'sanity.action.document.edit' as const,
  ...ids,
  patch,
});
const PUBLISH = { actionType: 'sanity.action.document.publish' as const, ...ids };

async function start() {
  const staff = await staffWithAdmin(await createDatabase());
  const { client } = await datasetForTest({ access: datasetAccess(staff) });
  await client.create(SETTINGS);
  const as = (signedIn: { cookie: string }) =>
    client.withConfig({ token: undefined, headers: Object.fromEntries(sending(signedIn)) });
  return {
    staff,
    editor: as(await join(staff)),
    admin: as(done(await staff.signIn({ ...ADMIN, address: ADDRESS }))),
    published: () => client.getDocument('siteSettings'),
  };
}

describe('the address that enquiries go to', () => {
  it('cannot be changed by an editor, by any kind of write', async () => {
    const { editor, published } = await start();
    const email = 'elsewhere@example.org';
    const writes = [
      () => editor.action(edit({ set: { email } })),
      () => editor.action(edit({ unset: ['email'] })),
      () => editor.patch('siteSettings').set({ email }).commit(),
      () => editor.patch({ query: '*[defined(email)]' }).set({ email }).commit(),
      () => editor.createOrReplace({ ...SETTINGS, email }),
      () => editor.create({ ...SETTINGS, _id: ids.draftId, email }),
      () => editor.delete('siteSettings'),
      () => editor.action({ actionType: 'sanity.action.document.unpublish', ...ids }),
    ];

    for (const write of writes) await expect(write()).rejects.toThrow('Only an admin');
    expect(await published()).toMatchObject(SETTINGS);
  });

  it('does not stop an editor from changing the other settings', async () => {
    const { editor, published } = await start();
    await editor.action(edit({ set: { phone: '1' } }));
    await editor.action(PUBLISH);

    expect(await published()).toMatchObject({ ...SETTINGS, phone: '1' });
  });

  it("is an admin's to publish too, even when an admin typed it", async () => {
    const { admin, editor, published } = await start();
    await admin.action(edit({ set: { email: 'new@example.com' } }));
    await editor.action(edit({ set: { phone: '1' } }));

    await expect(editor.action(PUBLISH)).rejects.toThrow('Only an admin');
    await admin.action(PUBLISH);
    expect(await published()).toMatchObject({ email: 'new@example.com', phone: '1' });
  });
});

it('still names someone in the history after they are removed, without their address', async () => {
  const { staff, admin, editor } = await start();
  const { id, name, email } = await editor.users.getById('me');
  await staff.remove(email);

  expect(await admin.users.getById(id)).toEqual({
    id,
    displayName: `${name} (removed)`,
    imageUrl: null,
  });
});
