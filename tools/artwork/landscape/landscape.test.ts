import { expect, it } from 'vitest';
import type { Raster } from '../jpeg';
import { landscape } from './landscape';
import { FRAMES } from './video';
import { HERO, type View } from './views';

const SMALL: View = { ...HERO, width: 480, height: 270, horizon: 120, sun: [350, 80] };

const change = (from: Raster, to: Raster) =>
  Array.from(from.pixels).reduce((sum, value, i) => sum + Math.abs(value - to.pixels[i]!), 0);

it.each([
  ['mist', []],
  ['blades', [{ x: 300, height: 70, angle: 20 }]],
])('moves the %s no further across the seam than between two frames', async (_, turbines) => {
  const frameAt = await landscape({ ...SMALL, turbines });
  const [first, second, last] = await Promise.all([
    frameAt(0),
    frameAt(1 / FRAMES),
    frameAt((FRAMES - 1) / FRAMES),
  ]);
  // Near 1: a jump would raise it, and a repeated frame would bring it to 0.
  const seam = change(last, first) / change(first, second);
  expect(seam).toBeGreaterThan(0.8);
  expect(seam).toBeLessThan(1.2);
});
