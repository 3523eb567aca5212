import sharp from 'sharp';
import { icoOf } from '../../server/http/share-image/icons';
import { FOREST, LIME } from './colour';
import { disc, rect, shape, svg } from './svg';

// Solid, with the midrib cut out: an outline would blur at the 16 px of a browser tab.
const LEAF_MARK = [
  shape(
    'M32.5 11C21 10.5 13 14.5 13 23c0 1.4.3 2.7.9 3.9Q19 20 27.5 16 17.5 23 11.3 32.3a1 1 0 0 0 1.7 1.1l2.9-4c1.4 1.3 3.3 2.1 5.4 2.1C29.5 31.5 33 22.5 32.5 11Z',
    LIME,
  ),
];

export const logo = (): string => svg([0, 0, 44, 44], disc([22, 22], 22, FOREST), LEAF_MARK);

/** The leaf fills more of the disc, to be legible in a tab. */
export const favicon = (): string => svg([4, 4, 36, 36], disc([22, 22], 18, FOREST), LEAF_MARK);

/** Square and opaque, because iOS rounds the corners itself and paints transparency black. */
export const touchIcon = (): string => svg([3, 3, 38, 38], rect([0, 0, 44, 44], FOREST), LEAF_MARK);

export function png(mark: string, size: number): Promise<Buffer> {
  return sharp(Buffer.from(mark), { density: 72 * 24 })
    .resize(size)
    .png({ compressionLevel: 9 })
    .toBuffer();
}

export const ico = (mark: string, sizes: number[]): Promise<Buffer> =>
  icoOf(sizes, (size) => png(mark, size));
