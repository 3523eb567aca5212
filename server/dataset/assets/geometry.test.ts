import fc from 'fast-check';
import { expect, it } from 'vitest';
import { geometryOf } from './geometry';
import { readImageOptions } from './image-options';

const geometry = (search: string, original = { width: 400, height: 200 }) =>
  geometryOf(original, readImageOptions(new URLSearchParams(search)));

it.each([
  ['w=100', '0,0,400,200', '100x50', '100x50'],
  ['h=99.6&dpr=2', '0,0,400,200', '400x200', '400x200'],
  ['w=100&h=100', '0,0,400,200', '100x50', '100x50'],
  ['w=800', '0,0,400,200', '800x400', '800x400'],
  ['w=800&fit=max', '0,0,400,200', '400x200', '400x200'],
  ['w=100&h=100&fit=scale', '0,0,400,200', '100x100', '100x100'],
  ['w=100&h=100&fit=crop', '100,0,200,200', '100x100', '100x100'],
  ['w=100&h=100&fit=crop&crop=bottom,right', '200,0,200,200', '100x100', '100x100'],
  ['w=100&h=100&fit=crop&crop=focalpoint&fp-x=0.3', '20,0,200,200', '100x100', '100x100'],
  ['w=900&h=900&fit=min', '100,0,200,200', '200x200', '200x200'],
  ['w=100&h=100&fit=fill', '0,0,400,200', '100x50', '100x100'],
  ['w=800&h=800&fit=fillmax', '0,0,400,200', '400x200', '800x800'],
  ['rect=300,0,101,200&w=50', '300,0,100,200', '50x100', '50x100'],
  ['max-w=100', '0,0,400,200', '100x50', '100x50'],
  ['w=99999', '0,0,400,200', '5000x2500', '5000x2500'],
])('%s takes %s and draws %s on %s', (search, ...expected) => {
  const { region, picture, canvas } = geometry(search);
  const sizes = [picture, canvas].map(({ width, height }) => `${width}x${height}`);
  expect([Object.values(region).join(), ...sizes]).toEqual(expected);
});

it('always stays inside the original, the canvas and the size limit', () => {
  const side = fc.oneof(fc.integer({ min: 1, max: 20 }), fc.integer({ min: 1, max: 100_000 }));
  const options = fc.record(
    {
      w: side,
      h: side,
      'max-h': side,
      dpr: fc.constantFrom(0.5, 1.5, 3),
      'fp-x': fc.constantFrom(0, 0.4, 1),
      fit: fc.constantFrom('clip', 'crop', 'fill', 'fillmax', 'max', 'scale', 'min'),
    },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(side, side, options, (width, height, asked) => {
      const search = String(new URLSearchParams(asked as never));
      const { region, picture, canvas } = geometry(search, { width, height });
      const inOrder = (...values: number[]) =>
        expect(values).toEqual(values.map(Math.round).sort((a, b) => a - b));
      inOrder(0, region.left, region.left + 1, region.left + region.width, width);
      inOrder(0, region.top, region.top + 1, region.top + region.height, height);
      inOrder(1, picture.width, canvas.width, 5000);
      inOrder(1, picture.height, canvas.height, 5000);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
