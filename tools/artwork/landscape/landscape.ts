import type { Raster } from '../jpeg';
import { seeded } from '../random';
import { ridgeShader, skyShader } from './light';
import { raiseRidges } from './ridges';
import { paintTurbines } from './turbines';
import type { View } from './views';

const TURBINE_RIDGE = 2;
/** Fixed grain, in levels of 255. It breaks up the bands that eight bits leave in a gradient. */
const GRAIN = 1.6;

/** The picture at a `time` from 0 to 1 through the loop. */
export type Landscape = (time: number) => Promise<Raster>;

/** Shades each pixel once, into three planes. A frame is then only a weighted sum of them. */
export async function landscape(view: View): Promise<Landscape> {
  const { width, height } = view;
  const random = seeded(view.seed);
  const ridges = await raiseRidges(random, view);
  const nearestFirst = [
    { cover: new Uint8Array(width * height).fill(255), shader: skyShader(random, view) },
    ...ridges.map((ridge) => ({ cover: ridge.cover, shader: ridgeShader(random, view, ridge) })),
  ].reverse();

  const size = width * height * 3;
  const [stills, cosines, sines] = [
    new Float32Array(size),
    new Float32Array(size),
    new Float32Array(size),
  ];
  for (let pixel = 0; pixel < width * height; pixel++) {
    stills.fill(random.between(-GRAIN, GRAIN), pixel * 3, pixel * 3 + 3);
    let uncovered = 1;
    for (const { cover, shader } of nearestFirst) {
      const share = (uncovered * (cover[pixel] ?? 0)) / 255;
      if (share === 0) continue;
      uncovered -= share;
      const { still, tint, phase } = shader(pixel % width, Math.floor(pixel / width));
      add(stills, pixel, still, share);
      add(cosines, pixel, tint, share * Math.cos(phase));
      add(sines, pixel, tint, share * Math.sin(phase));
    }
  }

  return async (time) => {
    const [cos, sin] = [Math.cos(2 * Math.PI * time), Math.sin(2 * Math.PI * time)];
    const pixels = new Uint8ClampedArray(size);
    for (let i = 0; i < size; i++) {
      pixels[i] = (stills[i] ?? 0) + cos * (cosines[i] ?? 0) + sin * (sines[i] ?? 0);
    }
    const frame = { width, height, pixels };
    const ridge = ridges[TURBINE_RIDGE];
    if (ridge) await paintTurbines(frame, view.turbines, ridge, time);
    return frame;
  };
}

function add(plane: Float32Array, pixel: number, colour: readonly number[], share: number): void {
  for (let channel = 0; channel < 3; channel++) {
    const index = pixel * 3 + channel;
    plane[index] = (plane[index] ?? 0) + (colour[channel] ?? 0) * share;
  }
}
