import { mix, rgb, type Rgb } from '../colour';
import type { Random } from '../random';
import type { Ridge } from './ridges';
import type { View } from './views';

/**
 * A point's colour through the loop is `still + tint × cos(phase − 2πt)`: a wave that travels
 * sideways, and is back where it began when t = 1.
 */
export interface Shade {
  still: Rgb;
  tint: Rgb;
  phase: number;
}
export type Shader = (x: number, y: number) => Shade;

const NO_TINT: Rgb = [0, 0, 0];
const bell = (distance: number): number => Math.exp(-distance * distance);

function ease(value: number): number {
  const share = Math.min(1, Math.max(0, value));
  return share * share * (3 - 2 * share);
}

export function skyShader(random: Random, view: View): Shader {
  const { colours, brightness, sun } = view;
  const [zenith, horizon] = [rgb(colours.zenith), rgb(colours.horizon)];
  const [glow, core] = [rgb(colours.glow), rgb(colours.sun)];
  const haze = rgb(colours.haze);
  const clouds = random.noise(4);
  return (x, y) => {
    const [dx, dy] = [x - sun[0], y - sun[1]];
    const distance = Math.hypot(dx, dy);
    const reach = Math.hypot(dx * 0.68, dy);
    const halo = Math.exp(-((reach / 270) ** 1.5));
    const streak = ease(clouds(x / 900, (y + x * 0.03) / 75) * 1.5) * bell((y - sun[1] + 90) / 150);
    let still = mix(zenith, horizon, (y / (view.horizon + 120)) ** 1.5);
    // Straight from blue to gold would pass through grey, so the glow has a green outer ring.
    still = mix(still, haze, 0.8 * bell(reach / 500));
    still = mix(still, glow, brightness * (halo + streak * 0.2 * (1 - halo) * bell(dx / 1000)));
    still = mix(still, core, brightness * 0.75 * bell(distance / 125));
    still = mix(still, core, brightness * ease((52 - distance) / 22));
    return { still, tint: NO_TINT, phase: 0 };
  };
}

export function ridgeShader(random: Random, view: View, ridge: Ridge): Shader {
  const { colours, brightness, sun } = view;
  const { nearness, level, drop } = ridge;
  const [glow, haze] = [rgb(colours.glow), rgb(colours.haze)];
  const shadow = rgb(colours.middle);
  const ground =
    nearness < 0.5
      ? mix(rgb(colours.far), rgb(colours.middle), nearness * 2)
      : mix(rgb(colours.middle), rgb(colours.near), (nearness * 2 - 1) ** 0.8);
  const [banks, swirl] = [random.noise(3), random.noise(2)];
  const crests = Float32Array.from({ length: view.width }, (_, x) => ridge.crest(x));
  return (x, y) => {
    const sunlight = brightness * bell((x - sun[0]) / (480 + 260 * nearness));
    // Away from the sun the far ridges darken with the sky, which also sets off white text.
    const dusk = 1 - bell((x - sun[0]) / 900);
    const unlit = mix(ground, shadow, 0.62 * dusk * Math.max(0, 1 - nearness * 2));
    const slope = mix(unlit, glow, sunlight * 0.42 * (1 - nearness) ** 3);
    const mist = mix(mix(haze, shadow, 0.3 * dusk), glow, sunlight * (0.85 - 0.45 * nearness));
    // Mist lies level, but follows the hill enough to leave every crest clear.
    const depth = y - (0.55 * (crests[x] ?? level) + 0.45 * level);
    const bank = banks(x / 520, y / 95);
    const thickness =
      ease((depth + 22 * bank) / (drop * 1.45)) *
      (0.5 + 0.2 * bank) *
      (1 - 0.72 * nearness) *
      (0.7 + 0.5 * sunlight);
    const sway = thickness * 0.3;
    return {
      still: mix(slope, mist, thickness),
      tint: [(mist[0] - slope[0]) * sway, (mist[1] - slope[1]) * sway, (mist[2] - slope[2]) * sway],
      phase: x / (55 + 45 * nearness) + 2.6 * swirl(x / 700, y / 110),
    };
  };
}
