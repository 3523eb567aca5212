import type { Point } from '../geometry';

export interface Turbine {
  x: number;
  /** From the ground to the hub. */
  height: number;
  /** The first blade's angle on the first frame. */
  angle: number;
}

export interface View {
  seed: number;
  width: number;
  height: number;
  /** The mean height of the farthest ridge. */
  horizon: number;
  sun: Point;
  /** The strength of the sun's light, from 0 to 1. */
  brightness: number;
  colours: Record<
    'zenith' | 'horizon' | 'glow' | 'sun' | 'far' | 'middle' | 'near' | 'haze',
    string
  >;
  turbines: Turbine[];
}

/** A phone shows about x = 1050 to 1560, so the sun and three turbines stand there. */
export const HERO: View = {
  seed: 11,
  width: 1920,
  height: 1080,
  horizon: 470,
  sun: [1400, 300],
  brightness: 1,
  colours: {
    zenith: '#124650',
    horizon: '#74ab92',
    glow: '#f9ecb0',
    sun: '#fffcea',
    far: '#7aa896',
    middle: '#266a55',
    near: '#051c16',
    haze: '#9ccbaa',
  },
  turbines: [
    { x: 1185, height: 128, angle: 15 },
    { x: 1318, height: 160, angle: 42 },
    { x: 1478, height: 158, angle: 112 },
    { x: 1650, height: 182, angle: 62 },
    { x: 1805, height: 140, angle: 20 },
  ],
};

/** The sun is still behind the hills, off to one side, so centred white text reads. */
export const DAWN: View = {
  seed: 29,
  width: 2000,
  height: 900,
  horizon: 440,
  sun: [1890, 485],
  brightness: 0.55,
  colours: {
    zenith: '#08252c',
    horizon: '#33665e',
    glow: '#efbb72',
    sun: '#ffdf9e',
    far: '#2c5c57',
    middle: '#14443a',
    near: '#041713',
    haze: '#417b6c',
  },
  turbines: [],
};
