import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { png, revisions } from '../../../../tests/support/content';
import { OLD_SITE, type WrittenItem } from '../../../../tests/support/wordpress';
import {
  ask,
  dataset,
  idOf,
  linksIn,
  redirects,
  run,
  scratch,
  stored,
  uploads,
  UPLOADS,
  withEmptyDataset,
} from '../../../../tests/support/wordpress-import';

withEmptyDataset();

const WITH_MEDIA: WrittenItem[] = [
  {
    id: 1,
    title: 'Fees &amp; forms',
    content: `<img src="${UPLOADS}/2021/04/stack%20one-300x200.png"><a href="/wp-content/uploads/2021/04/Fees-2021.pdf">Click here</a>`,
    meta: { _thumbnail_id: '2' },
  },
  {
    id: 2,
    type: 'attachment',
    parent: 1,
    link: `${OLD_SITE}/2021/04/entry-1/stack/`,
    fileUrl: `${UPLOADS}/2021/04/stack one.png`,
    meta: { _wp_attachment_image_alt: 'A stack' },
  },
];

test('pictures and files come from the folder, and stay through an import without it', async () => {
  const { problems, newAssets } = await run(WITH_MEDIA, { media: await uploads() });
  expect([problems, newAssets]).toEqual([[], 2]);
  const article = await stored(idOf(1));
  const [download] = await ask('*[_type == "download"]');
  expect(article.image).toMatchObject({ alt: 'A stack', asset: article.body[0].asset });
  expect(download).toMatchObject({ title: 'Fees 2021', slug: { current: 'fees-2021' } });
  expect(await linksIn(idOf(1))).toEqual([download._id]);
  expect(await redirects()).toMatchObject({
    '/wp-content/uploads/2021/04/fees-2021.pdf': download._id,
    '/2021/04/entry-1/stack': idOf(1),
  });

  const before = await revisions(dataset.client);
  expect((await run(WITH_MEDIA, { ifExists: 'replace' })).problems).toEqual([]);
  expect(await revisions(dataset.client)).toEqual(before);
});

test('a file that is missing, damaged or outside the folder is a warning that names the post', async () => {
  const media = await uploads();
  await scratch.save('site/wp-content/uploads/bad.png', 'no picture');
  const content = `<figure><img src="${UPLOADS}/gone.png"><figcaption>The plant</figcaption></figure><img src="${UPLOADS}/bad-10x10.png"><a href="${UPLOADS}/..%2Fsecret.pdf">Secret</a>`;
  const { problems, moved, newAssets } = await run([{ id: 1, title: 'A visit', content }], {
    media,
  });
  expect(problems).toMatchObject([
    { level: 'warning', message: '“A visit” is missing: gone.png, bad-10x10.png, ../secret.pdf' },
  ]);
  expect([...moved!.posts[0]!.missing.values()]).toEqual(
    [/missing/, /not a supported/, /outside/].map((cause) => expect.stringMatching(cause)),
  );
  expect(newAssets).toBe(0);
  expect((await stored(idOf(1))).body[0].children[0].text).toBe('The plant');
  await expect(run([{ id: 1 }], { media: join(scratch.dir, 'typo') })).rejects.toThrow(
    /not a folder/,
  );
});

test('a picture whose own name ends like a size is not taken for a copy of another', async () => {
  const media = await uploads();
  await scratch.save('site/wp-content/uploads/banner-1920x600.png', await png());
  await scratch.save('site/wp-content/uploads/banner.png', await png());
  const fileUrl = `${UPLOADS}/banner-1920x600.png`;
  await run(
    [
      { id: 1, content: `<img src="${fileUrl}">` },
      { id: 2, type: 'attachment', fileUrl },
    ],
    { media },
  );
  expect(await ask('*[_type == "sanity.imageAsset"].originalFilename')).toEqual([
    'banner-1920x600.png',
  ]);
});

test('nothing is fetched without --download, and with it each file only once', async () => {
  const picture = await png();
  const asked: string[] = [];
  const server = createServer(({ url = '' }, response) => {
    asked.push(url);
    if (url.endsWith('-9x9.png')) response.end(picture);
    else if (url.endsWith('.pdf')) response.end('<!DOCTYPE html><title>Not found</title>');
    else response.writeHead(404).end();
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => void server.close().closeAllConnections());
  const site = { home: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
  const content = '<img src="/uploads/a-9x9.png" alt="A"><a href="/uploads/b.pdf">B</a>';
  const items = [
    { id: 1, content },
    { id: 2, content },
  ];

  await run(items, {}, site);
  expect(asked).toEqual([]);
  const { moved, newAssets } = await run(items, { download: true, ifExists: 'replace' }, site);
  expect(asked).toEqual(['/uploads/a.png', '/uploads/a-9x9.png', '/uploads/b.pdf']);
  expect(newAssets).toBe(1);
  expect([...moved!.posts[1]!.missing]).toEqual([['b.pdf', 'It is a web page, and not the file.']]);
});

test('a second run adds nothing, whatever staff have done since', async () => {
  const options = { media: await uploads() };
  const items = [
    ...WITH_MEDIA,
    { id: 3, status: 'draft' },
    { id: 4, status: 'future', dateInUtc: '2099-01-04 03:30:00' },
    { id: 5, type: 'page', slug: 'contact' },
  ];
  await run(items, { ...options, dryRun: true });
  expect(await revisions(dataset.client)).toEqual([]);
  await run(items, options);

  const draft = await stored(`drafts.${idOf(3)}`);
  await dataset.client
    .transaction()
    .create({ ...draft, _id: idOf(3) })
    .delete(draft._id)
    .delete(`schedule.${idOf(4)}`)
    .commit();
  let before = await revisions(dataset.client);
  expect(await run(items, options)).toMatchObject({
    problems: [],
    plan: { added: [], changed: [] },
    newAssets: 0,
  });
  expect(await revisions(dataset.client)).toEqual(before);

  await dataset.client.patch(idOf(1)).set({ title: 'Edited', 'slug.current': 'moved' }).commit();
  before = await revisions(dataset.client);
  expect((await run(items, options)).problems).toMatchObject([
    { level: 'error', id: idOf(1), message: expect.stringContaining('has changed since') },
  ]);
  await run(items, { ...options, ifExists: 'keep' });
  expect(await revisions(dataset.client)).toEqual(before);
  await run(items, { ...options, ifExists: 'replace' });
  expect(await stored(idOf(1))).toMatchObject({
    title: 'Fees & forms',
    slug: { current: 'moved' },
  });
});
