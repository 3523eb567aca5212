import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { exportDataset } from '@sanity/export';
import { sanityImport } from '@sanity/import';
import sharp from 'sharp';
import { expect, it } from 'vitest';
import { datasetForTest, folderForTest } from '../../../tests/support/dataset';

const reference = (_ref: string) => ({ _type: 'reference', _ref });

it("moves documents and assets to another dataset with Sanity's own tools", async () => {
  const [from, to] = [await datasetForTest(), await datasetForTest()];
  const png = await sharp({ create: { width: 8, height: 4, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  const image = await from.client.assets.upload('image', png, { filename: 'teal.png' });
  const file = await from.client.assets.upload('file', Buffer.from('Form V'), {
    filename: 'v.txt',
  });
  await from.client
    .transaction()
    .create({
      _id: 'a',
      _type: 'note',
      see: reference('b'),
      image: { _type: 'image', alt: 'Teal', asset: reference(image._id) },
      file: { _type: 'file', asset: reference(file._id) },
    })
    .create({ _id: 'b', _type: 'note', see: reference('a') })
    .create({ _id: 'drafts.b', _type: 'note', title: 'Unfinished' })
    .commit();

  const outputPath = join(await folderForTest(), 'export.tar.gz');
  await exportDataset({ client: from.client, dataset: 'production', outputPath });
  // The second import finds the assets already there.
  for (const operation of ['create', 'createOrReplace'] as const)
    await sanityImport(createReadStream(outputPath), { client: to.client, operation });

  const everything = '*{_id, _type, title, see, image, file, originalFilename, metadata, size}';
  expect(await to.client.fetch(everything)).toEqual(await from.client.fetch(everything));
  const copy = await fetch(await to.client.fetch('*[_id == "a"][0].image.asset->url'));
  expect(Buffer.from(await copy.arrayBuffer())).toEqual(png);
});
