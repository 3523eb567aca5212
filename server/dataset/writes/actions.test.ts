import { beforeEach, describe, expect, it, vi } from 'vitest';
import { datasetForTest, type TestDataset } from '../../../tests/support/dataset';

const ids = { publishedId: 'a', draftId: 'drafts.a' };
const _createdAt = '2020-01-01T00:00:00Z';

let cms: TestDataset;
const act = (name: string, fields: object = {}, options = {}) =>
  cms.client.action(
    { actionType: `sanity.action.document.${name}`, ...ids, ...fields } as never,
    options,
  );
const edit = (set: object) => act('edit', { patch: { set } });
const titles = async () => Object.fromEntries(await cms.client.fetch('*{"e": [_id, title]}[].e'));

beforeEach(async () => {
  cms = await datasetForTest();
  await cms.client.create({ _id: 'a', _type: 'note', title: 'Live', _createdAt });
});

describe("the Studio's actions", () => {
  it('edit begins a draft from the published document, even with an empty patch', async () => {
    await act('edit', { patch: { unset: ['_empty_action_guard_pseudo_field_'] } });
    expect(await titles()).toEqual({ a: 'Live', 'drafts.a': 'Live' });
  });

  it('publish puts the draft in place, and keeps the first creation time', async () => {
    await act('replaceDraft', { attributes: { _id: 'drafts.a', _type: 'note', title: 'New' } });
    await act('publish');
    expect(await cms.client.fetch('*')).toMatchObject([{ _id: 'a', title: 'New', _createdAt }]);
  });

  it('publish strengthens the references that were weak only while unpublished', async () => {
    await cms.client.create({ _id: 'b', _type: 'note' });
    const pending = (weak?: boolean) => ({
      _ref: 'b',
      _weak: true,
      _strengthenOnPublish: { weak },
    });
    await edit({ links: [pending(), pending(true), { _ref: 'b', _weak: true }] });
    await act('publish');
    expect(await cms.client.fetch('*[_id == "a"][0].links')).toEqual([
      { _ref: 'b' },
      { _ref: 'b', _weak: true },
      { _ref: 'b', _weak: true },
    ]);
  });

  it.each(['ifPublishedRevisionId', 'ifDraftRevisionId'])('publish heeds %s', async (guard) => {
    await edit({ title: 'New' });
    await expect(act('publish', { [guard]: 'old' })).rejects.toMatchObject({ statusCode: 409 });
    expect(await titles()).toEqual({ a: 'Live', 'drafts.a': 'New' });
  });

  it.each([
    ['discard', {}, { a: 'Live' }],
    ['version.discard', { versionId: 'drafts.a' }, { a: 'Live' }],
    ['unpublish', {}, { 'drafts.a': 'New' }],
    ['delete', { includeDrafts: ['drafts.a'] }, {}],
  ])('%s leaves the right documents', async (name, fields, left) => {
    await edit({ title: 'New' });
    await act(name, fields);
    expect(await titles()).toEqual(left);
  });

  it('unpublish keeps the content as a draft', async () => {
    await act('unpublish');
    expect(await titles()).toEqual({ 'drafts.a': 'Live' });
  });

  it.each([
    ['delete', {}, 'has a draft that includeDrafts does not name'],
    ['create', { attributes: { _id: 'drafts.a', _type: 'note' } }, 'already exists'],
    ['publish', { publishedId: 'b' }, '"drafts.a" is not the draft of "b"'],
    ['version.discard', { versionId: 'a' }, '"a" is not a draft'],
    ['version.create', {}, 'does not support this action'],
  ])('%s is refused with %j', async (name, fields, reason) => {
    await edit({ title: 'New' });
    await expect(act(name, fields)).rejects.toThrow(reason);
    expect(await titles()).toEqual({ a: 'Live', 'drafts.a': 'New' });
  });

  it('stores nothing on a dry run', async () => {
    await act('unpublish', {}, { dryRun: true });
    expect(await titles()).toEqual({ a: 'Live' });
  });
});

describe('onPublishedChange', () => {
  it('hears of a publish before its author is answered, and never of a draft', async () => {
    const listener = vi.fn();
    cms.dataset.onPublishedChange(listener);
    await edit({ title: 'New' });
    await cms.client.create({ _id: 'private.note', _type: 'note' });
    expect(listener).not.toHaveBeenCalled();

    await act('publish');
    expect(listener.mock.calls).toMatchObject([
      [[{ before: { title: 'Live' }, after: { title: 'New' } }]],
    ]);
  });
});
