import sharp from 'sharp';
import type { Box } from '../geometry';
import type { Raster } from '../jpeg';
import { at, disc, rect, scaled, shape, svg, type Markup } from '../svg';
import type { Ridge } from './ridges';
import type { Turbine } from './views';

/** A rotor looks the same every third of a turn, so a loop must hold whole thirds. */
const DEGREES_PER_LOOP = 4 * 120;

/** Drawn with its foot at the origin and its hub 100 units up. */
function turbine(angle: number): Markup {
  const blade = shape('M0-.8 12-1.3 60-.3v.5L13 3.1 5 1H0Z', '#fffdf0');
  return [
    shape('M-1-100h2l1.3 112h-4.6Z', '#f6f7e4'),
    shape('M-1-100h.6l-.6 112h-1.3Z', '#b9cfb8'),
    rect([-5, -102, 7, 4], '#d9e4cc', 1.6),
    [0, 120, 240].map((offset) => at([0, -100], angle + offset, blade)),
    disc([0, -100], 2.1, '#fffdf0'),
  ];
}

/** Paints turbines behind the ridge's trees, rendering only the strip that they stand in. */
export async function paintTurbines(
  { width, pixels }: Raster,
  turbines: Turbine[],
  ridge: Ridge,
  time: number,
): Promise<void> {
  if (turbines.length === 0) return;
  const left = Math.min(...turbines.map(({ x, height }) => x - height));
  const top = Math.floor(Math.min(...turbines.map((t) => ridge.crest(t.x) - t.height * 1.7)));
  const bottom = Math.ceil(Math.max(...turbines.map(({ x }) => ridge.crest(x) + 10)));
  const strip: Box = [left, top, width - left, bottom - top];
  const drawing = turbines.map(({ x, height, angle }) =>
    at([x, ridge.crest(x)], 0, scaled(height / 100, turbine(angle + time * DEGREES_PER_LOOP))),
  );
  const layer = await sharp(Buffer.from(svg(strip, drawing)))
    .raw()
    .toBuffer();
  for (let index = 0; index < layer.length / 4; index++) {
    const alpha = layer[index * 4 + 3];
    if (!alpha) continue;
    const pixel = (top + Math.floor(index / strip[2])) * width + left + (index % strip[2]);
    const share = (alpha / 255) * (1 - (ridge.cover[pixel] ?? 0) / 255);
    for (let channel = 0; channel < 3; channel++) {
      const behind = pixels[pixel * 3 + channel] ?? 0;
      pixels[pixel * 3 + channel] = behind + ((layer[index * 4 + channel] ?? 0) - behind) * share;
    }
  }
}
