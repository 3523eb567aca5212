import { once } from 'node:events';
import { symlink } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { create } from 'tar';
import { afterEach, beforeEach, expect, test } from 'vitest';
import {
  ndjson,
  png,
  revisions,
  scratchFolder,
  service,
  type Scratch,
} from '../../../tests/support/content';
import { startDataset, type TestDataset } from '../../../tests/support/dataset';
import { importContent } from './import';

let scratch: Scratch;
let dataset: TestDataset;
beforeEach(
  async () => void ([scratch, dataset] = await Promise.all([scratchFolder(), startDataset()])),
);
afterEach(() => Promise.all([scratch.remove(), dataset.close()]));

function saveServices(...sources: string[]) {
  const withPicture = (_sanityAsset: string, place: number) =>
    service(`s${place}`, { image: { _type: 'image', alt: 'A plant', _sanityAsset } });
  return scratch.save('site/data.ndjson', ndjson(...sources.map(withPicture)));
}

const pictures = () =>
  dataset.client.fetch('*[_type == "service"].image{_type, alt, "name": asset->originalFilename}');

test('uploads a picture once, however its path is written', async () => {
  const path = await scratch.save('site/images/café #1.png', await png());
  const file = await saveServices(
    'image@file://./images/café #1.png',
    'image@file://./images/caf%C3%A9%20%231.png',
    `image@file://.\\images\\${'café'.normalize('NFD')} #1.png`,
    `image@file://${path}`,
  );
  expect(await importContent(dataset.client, file)).toMatchObject({ problems: [], newAssets: 1 });
  const picture = {
    _type: 'picture',
    alt: 'A plant',
    name: expect.stringMatching(/^caf.+ #1\.png$/),
  };
  expect(await pictures()).toEqual([picture, picture, picture, picture]);

  const again = await importContent(dataset.client, file, { ifExists: 'replace' });
  expect(again).toMatchObject({ newAssets: 0, plan: { changed: [] } });
});

test('one bad asset keeps the good ones out too', async () => {
  await scratch.save('site/good.png', await png());
  await scratch.save('site/cut.png', (await png()).subarray(0, 40));
  await scratch.save('site/empty.png', '');
  const outside = await scratch.save('private.png', await png('red'));
  await symlink(outside, join(scratch.dir, 'site/link.png'));
  const sources = {
    'image@file://./cut.png': /corrupt/,
    'image@file://./empty.png': /empty/,
    'image@file://./../private.png': /outside/,
    'image@file://./%2e%2e/private.png': /outside/,
    [`image@file://${outside}`]: /outside/,
    'image@file://./link.png': /outside/,
    'good.png': /Write it as in/,
    'file@file://./good.png': /reference to a sanity.imageAsset/,
  };
  const file = await saveServices(...Object.keys(sources), 'image@file://./good.png');
  const { problems } = await importContent(dataset.client, file);
  expect(problems.map(({ message }) => message)).toEqual(
    Object.values(sources).map((reason) => expect.stringMatching(reason)),
  );
  expect(await revisions(dataset.client)).toEqual([]);
});

test('downloads an asset for a file, but never for an archive', async () => {
  const picture = await png();
  const asked: string[] = [];
  const server = createServer((req, res) => {
    asked.push(req.url!);
    res.writeHead(req.url === '/plant.png' ? 200 : 404).end(picture);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const gone = await importContent(dataset.client, await saveServices(`image@${origin}/gone.png`));
  expect(gone.problems).toMatchObject([
    { level: 'error', message: expect.stringContaining('404') },
  ]);

  const file = await saveServices(`image@${origin}/plant.png`);
  const archive = join(scratch.dir, 'site.tar.gz');
  await create({ file: archive, cwd: scratch.dir, gzip: true }, ['site']);
  const packed = await importContent(dataset.client, archive);
  expect(packed.problems).toMatchObject([
    { message: expect.stringContaining('outside the archive') },
  ]);
  expect(asked).toEqual(['/gone.png']);

  await importContent(dataset.client, file);
  expect(await pictures()).toMatchObject([{ name: 'plant.png' }]);
  server.close();
});
