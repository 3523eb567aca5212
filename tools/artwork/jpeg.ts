import sharp from 'sharp';

export interface Raster {
  width: number;
  height: number;
  /** Red, green and blue, row by row. */
  pixels: Uint8Array | Uint8ClampedArray;
}

export async function rasterise(drawing: string): Promise<Raster> {
  const { data, info } = await sharp(Buffer.from(drawing))
    .removeAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, pixels: data };
}

/** The best JPEG that fits in `limit` bytes. */
export async function jpeg({ width, height, pixels }: Raster, limit: number): Promise<Buffer> {
  for (const quality of [96, 92, 88, 85, 82, 79, 76, 72]) {
    const bytes = await sharp(pixels, { raw: { width, height, channels: 3 } })
      .jpeg({ quality, mozjpeg: true })
      .toBuffer();
    if (bytes.length <= limit) return bytes;
  }
  throw new Error(`The picture has too much detail for a good JPEG of ${limit} bytes.`);
}
