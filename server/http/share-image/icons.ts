import sharp, { type Sharp } from 'sharp';
import { isWide } from '../../../domain/firm/logo';

/** The browser's icons, by their extension. The PNG is the touch icon. */
export type Icons = Record<'ico' | 'svg' | 'png', Uint8Array>;

const CLEAR = '#0000';
/** On white, a pixel lighter than this in every channel is blank. */
const BLANK = 240;

/** An ICO file is a 6-byte header, a 16-byte entry for each size, and then the PNGs. */
export async function icoOf(
  sizes: number[],
  draw: (size: number) => Promise<Buffer>,
): Promise<Buffer> {
  const images = await Promise.all(sizes.map(async (size) => ({ size, bytes: await draw(size) })));
  let offset = 6 + 16 * images.length;
  const entries = images.map(({ size, bytes }) => {
    const entry = Buffer.alloc(16);
    entry.set([size, size, 0, 0, 1, 0, 32, 0]);
    entry.writeUInt32LE(bytes.length, 8);
    entry.writeUInt32LE(offset, 12);
    offset += bytes.length;
    return entry;
  });
  const header = Buffer.from([0, 0, 1, 0, images.length, 0]);
  return Buffer.concat([header, ...entries, ...images.map(({ bytes }) => bytes)]);
}

/**
 * What of a logo can be seen in a tab: all of it without its margins, or of a wide one the emblem
 * or letter that it begins with, if a gap sets that apart.
 */
async function markOf(logo: Uint8Array): Promise<Buffer> {
  const { data, info } = await sharp(logo)
    .flatten({ background: '#fff' })
    .toColourspace('srgb')
    .raw()
    .toBuffer({ resolveWithObject: true });
  const [columns, rows] = [new Set<number>(), new Set<number>()];
  data.forEach((level, at) => {
    if (level >= BLANK) return;
    const pixel = Math.floor(at / info.channels);
    columns.add(pixel % info.width);
    rows.add(Math.floor(pixel / info.width));
  });
  if (columns.size === 0) return sharp(logo).png().toBuffer();

  const inked = [...columns].sort((a, b) => a - b);
  const [left, top] = [Math.min(...columns), Math.min(...rows)];
  const whole = { width: Math.max(...columns) + 1 - left, height: Math.max(...rows) + 1 - top };
  const [emblem] = inked
    .map((column, place) => ({ width: column + 1 - left, gap: (inked[place + 1] ?? 0) - column }))
    .filter(({ width, gap }) => gap > 1 && width > 0.6 * whole.height && width < 1.6 * whole.height)
    .sort((a, b) => b.gap - a.gap);
  const width = isWide(whole) && emblem ? emblem.width : whole.width;
  return sharp(logo).extract({ left, top, width, height: whole.height }).png().toBuffer();
}

export async function drawIcons(logo: Uint8Array): Promise<Icons> {
  const mark = await markOf(logo);
  const square = (size: number): Sharp =>
    sharp(mark).resize(size, size, { fit: 'contain', background: CLEAR }).png();
  const large = (await square(128).toBuffer()).toString('base64');
  return {
    ico: await icoOf([16, 32, 48], (size) => square(size).toBuffer()),
    svg: Buffer.from(
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 128 128"><image width="128" height="128" href="data:image/png;base64,${large}"/></svg>`,
    ),
    // Opaque and with a margin, because iOS paints transparency black and cuts off the corners.
    png: await sharp(await square(144).toBuffer())
      .flatten({ background: '#fff' })
      .extend({ top: 18, right: 18, bottom: 18, left: 18, background: '#fff' })
      .png()
      .toBuffer(),
  };
}
