import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { datasetForTest, folderForTest, startDataset } from '../../../tests/support/dataset';

const MB = 1024 * 1024;
const stripes = Buffer.from(Array.from({ length: 60 * 40 * 3 }, (_, n) => (n * n) % 251));
const picture = () => sharp(stripes, { raw: { width: 60, height: 40, channels: 3 } });
const svg = (side: number) =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}"/>`);
const firstPart = async (whole: Promise<Buffer>, share: number) =>
  (await whole).subarray(0, (await whole).length * share);

describe('an image', () => {
  it.each([
    ['jpeg', 'jpg', 'image/jpeg'],
    ['png', 'png', 'image/png'],
    ['webp', 'webp', 'image/webp'],
    ['avif', 'avif', 'image/avif'],
    ['gif', 'gif', 'image/gif'],
    ['tiff', 'tif', 'image/tiff'],
  ] as const)('in %s is known by its content, whatever its name', async (format, ext, mimeType) => {
    const { client } = await datasetForTest();
    const bytes = await picture().toFormat(format).toBuffer();
    const asset = await client.assets.upload('image', bytes, { filename: 'नदी (1).JPG' });
    expect(asset).toMatchObject({
      _id: `image-${asset.sha1hash}-60x40-${ext}`,
      mimeType,
      size: bytes.length,
      originalFilename: 'नदी (1).JPG',
      metadata: { dimensions: { width: 60, height: 40, aspectRatio: 1.5 }, isOpaque: true },
    });
    const lqip = Buffer.from(asset.metadata.lqip!.replace('data:image/webp;base64,', ''), 'base64');
    expect(await sharp(lqip).metadata()).toMatchObject({ width: 20, height: 13 });
  });

  it.each<[string, () => Promise<Buffer>]>([
    ['in CMYK', () => picture().toColourspace('cmyk').jpeg().toBuffer()],
    ['in 16 bits', () => picture().toColourspace('rgb16').png().toBuffer()],
    ['with no end marker', async () => (await picture().jpeg().toBuffer()).subarray(0, -2)],
    ['with a trailer', async () => Buffer.concat([await picture().jpeg().toBuffer(), stripes])],
  ])('saved %s is taken and resized like any other', async (_, save) => {
    const { client } = await datasetForTest();
    const { url } = await client.assets.upload('image', await save());
    const resized = Buffer.from(await (await fetch(`${url}?w=30`)).arrayBuffer());
    expect(await sharp(resized).metadata()).toMatchObject({ width: 30, height: 20, space: 'srgb' });
  });

  it('is stored once, and its file goes when it is deleted', async () => {
    const { client, dir } = await datasetForTest();
    const upload = () => client.assets.upload('image', svg(10));
    const [first, second] = await Promise.all([upload(), upload()]);
    expect(second).toEqual(first);
    await fetch(`${first.url}?fm=png`);

    await client.delete(first._id);
    expect((await fetch(`${first.url}?fm=png`)).status).toBe(404);
    for (const folder of ['assets', 'image-cache'])
      expect(await readdir(join(dir, folder))).toEqual([]);
  });
});

describe('a refused upload says why, and leaves nothing behind', () => {
  const endless = (bytes: number) =>
    Readable.from(Array.from({ length: bytes / MB }).fill(Buffer.alloc(MB)));

  it.each<[string, () => unknown, number, string]>([
    ['a PDF', () => Buffer.from('%PDF-1.7 and so on'), 415, 'not a supported kind of image'],
    ['a HEIC photo', () => Buffer.from('\0\0\0\x18ftypheic\0\0\0\0'), 415, 'HEIC photos'],
    ['half a JPEG', () => firstPart(picture().jpeg().toBuffer(), 0.6), 422, 'corrupt'],
    ["a JPEG's first bytes", () => firstPart(picture().jpeg().toBuffer(), 0.02), 422, 'corrupt'],
    ['half a PNG', () => firstPart(picture().png().toBuffer(), 0.5), 422, 'corrupt'],
    ['an empty file', () => Buffer.alloc(0), 400, 'empty'],
    ['121 megapixels', () => svg(11_000), 413, '11000 × 11000 pixels. The limit is 100 megapixels'],
    ['26 MB', () => Buffer.alloc(26 * MB), 413, 'The limit is 25 MB'],
    ['26 MB of unstated length', () => endless(26 * MB), 413, 'The limit is 25 MB'],
  ])('%s', async (_, body, statusCode, reason) => {
    const { client, dir } = await datasetForTest();
    await expect(client.assets.upload('image', (await body()) as Buffer)).rejects.toMatchObject({
      statusCode,
      message: expect.stringContaining(reason),
    });
    expect(await client.fetch('*')).toEqual([]);
    for (const folder of ['assets', 'incoming'])
      expect(await readdir(join(dir, folder))).toEqual([]);
  });

  it('a file over 200 MB', async () => {
    const { client } = await datasetForTest();
    const upload = client.assets.upload('file', Buffer.alloc(201 * MB));
    await expect(upload).rejects.toThrow('This file is too large. The limit is 200 MB.');
  });
});

describe('a file', () => {
  it.each([
    [{ filename: 'Hero Video.MP4' }, 'mp4'],
    [{ filename: 'scan', contentType: 'application/pdf' }, 'pdf'],
    [{ filename: '../../notes.t x t' }, 'bin'],
  ])('sent as %j gets the extension %s', async (options, extension) => {
    const { client } = await datasetForTest();
    const asset = await client.assets.upload('file', Buffer.from('content'), options);
    expect(asset._id).toBe(`file-${asset.sha1hash}-${extension}`);
  });

  it('has a url that follows the address it is asked at', async () => {
    const dir = await folderForTest();
    const before = await startDataset({ dir });
    const { path } = await before.client.assets.upload('file', Buffer.from('content'));
    await before.close();

    const { client, apiHost } = await datasetForTest({ dir });
    const url = `${apiHost}/${path}`;
    expect(await client.fetch('*[url == $url].url', { url })).toEqual([url]);
    const headers = { 'x-forwarded-host': 'site.example', 'x-forwarded-proto': 'https' };
    expect(await client.fetch('*[0].url', {}, { headers })).toBe(
      `https://site.example/cms/${path}`,
    );
  });
});
