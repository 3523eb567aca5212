import fc from 'fast-check';
import { expect, test } from 'vitest';
import { preparePicture, type PictureData } from '~/content/picture.server';
import { framing } from './framing';

const ASSETS = { baseUrl: '/cms', projectId: 'local', dataset: 'production' };

function picture(size: string, fields: object = {}): PictureData {
  const asset = { _type: 'reference', _ref: `image-abc-${size}-jpg` } as const;
  return preparePicture({ _type: 'picture', asset, ...fields }, ASSETS)!;
}

/** What `object-fit: cover` shows along one side, as the browser works it out. */
function shown(share: number, position: string): [number, number] {
  const part = Math.min(share, 1);
  const start = ((1 - part) * Number.parseFloat(position)) / 100;
  return [start, start + part];
}

const percent = (min: number, max: number) => fc.integer({ min, max }).map((n) => n / 100);
const side = fc.integer({ min: 400, max: 4000 });
/** A hotspot's size along a side, and its middle, such that it lies within the picture. */
const span = fc
  .tuple(percent(5, 95), percent(0, 100))
  .map(([size, place]) => ({ size, middle: size / 2 + place * (1 - size) }));

test('a frame of any shape shows the whole hotspot, if it has room for it', () => {
  const frames = fc.tuple(percent(40, 300), fc.boolean());
  fc.assert(
    fc.property(side, side, span, span, frames, (width, height, across, down, [ratio, known]) => {
      const [shareAcross, shareDown] = [(ratio * height) / width, width / height / ratio];
      fc.pre(across.size < shareAcross - 0.001 && down.size < shareDown - 0.001);
      const hotspot = { x: across.middle, y: down.middle, width: across.size, height: down.size };
      const style = framing(picture(`${width}x${height}`, { hotspot }), known ? ratio : 'varies');
      const [x = '', y = ''] = String(style?.objectPosition).split(' ');
      for (const [[from, to], { size, middle }] of [
        [shown(shareAcross, x), across],
        [shown(shareDown, y), down],
      ] as const) {
        expect(from).toBeLessThanOrEqual(middle - size / 2 + 0.001);
        expect(to).toBeGreaterThanOrEqual(middle + size / 2 - 0.001);
      }
    }),
    { seed: 13, numRuns: 500 },
  );
});

test('a fixed frame centres the hotspot, within what was cropped', () => {
  const crop = { left: 0, right: 0, top: 0.2, bottom: 0 };
  const hotspot = { x: 0.5, y: 0.5, width: 0.2, height: 0.1 };
  // 2000 px are left, with the face at 750. A square shows 250 to 1250.
  expect(framing(picture('1000x2500', { crop, hotspot }), 1)).toEqual({
    objectPosition: '50% 25%',
  });
});

test('a face too large for its frame gets margins, where a wide view is cut', () => {
  const hotspot = { x: 0.5, y: 0.5, width: 0.9, height: 0.9 };
  expect(framing(picture('800x1000', { hotspot }), 1.6)).toEqual({ objectFit: 'contain' });
  expect(framing(picture('1250x1000', { hotspot }), 1.6)).toEqual({ objectPosition: '50% 50%' });
});

test('an upright picture keeps its top while its circle is unset, or was never moved', () => {
  for (const hotspot of [undefined, { x: 0.5, y: 0.5, width: 1, height: 1 }, { x: 'left' }]) {
    expect(framing(picture('800x1200', { hotspot }), 1.6)).toEqual({ objectPosition: '50% 0%' });
  }
  expect(framing(picture('1200x800'), 1.6)).toBeUndefined();
});
