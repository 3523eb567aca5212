import { createHash } from 'node:crypto';
import sharp from 'sharp';
import { expect, it } from 'vitest';
import { datasetForTest } from '../../../tests/support/dataset';

const stripes = Buffer.from(Array.from({ length: 60 * 40 * 3 }, (_, n) => (n * n) % 251));
const picture = () => sharp(stripes, { raw: { width: 60, height: 40, channels: 3 } });
const pixels = (bytes: Buffer) => sharp(bytes, { autoOrient: true }).raw().toBuffer();

const XMP = `<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description xmlns:exif="http://ns.adobe.com/exif/1.0/" xmlns:drone-dji="http://www.dji.com/drone-dji/1.0/"
 drone-dji:GpsLatitude="+18.5204"><exif:GPSLongitude>73,51.402E</exif:GPSLongitude></rdf:Description></rdf:RDF></x:xmpmeta>`;
/** 1234/100 seconds of latitude, in either byte order. */
const SECONDS = /000004d200000064|d204000064000000/;

async function upload(bytes: Buffer) {
  const { client } = await datasetForTest();
  const asset = await client.assets.upload('image', bytes);
  const served = Buffer.from(await (await fetch(asset.url)).arrayBuffer());
  return { client, asset, served };
}

it.each(['jpeg', 'png', 'webp', 'avif'] as const)(
  'a photo in %s loses its location, and keeps its pixels, rotation and credit',
  async (format) => {
    const photo = await picture()
      .withMetadata({ orientation: 6 })
      .withExif({
        IFD0: { Copyright: 'The firm' },
        IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '18/1 31/1 1234/100' },
      })
      .withXmp(XMP)
      .toFormat(format)
      .toBuffer();
    expect(photo.toString('hex')).toMatch(SECONDS);

    const { client, asset, served } = await upload(photo);
    const { exif, xmp } = await sharp(served).metadata();
    expect(served.toString('hex')).not.toMatch(SECONDS);
    // sharp compresses a PNG's XMP, which then goes whole.
    expect(String(xmp)).toMatch(format === 'png' ? /^undefined$/ : /"\s+>\s+<\/rdf:Description>/);
    expect(String(xmp)).not.toMatch(/18\.5204|73,51/);
    expect(String(exif)).toContain('The firm');
    expect(await pixels(served)).toEqual(await pixels(photo));

    // An export holds the served bytes, and must import as the same asset.
    expect(asset.sha1hash).toBe(createHash('sha1').update(served).digest('hex'));
    expect((await client.assets.upload('image', served))._id).toBe(asset._id);
  },
);

it('a photo with no location is kept byte for byte', async () => {
  const photo = await picture()
    .withExif({ IFD0: { Copyright: 'The firm' } })
    .jpeg()
    .toBuffer();
  expect((await upload(photo)).served).toEqual(photo);
});
