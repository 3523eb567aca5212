import { lit, shaded } from '../../colour';
import { polar, times, type Point } from '../../geometry';
import type { Random } from '../../random';
import { at, disc, rect, ring, shape, stroke, type Markup } from '../../svg';
import { gleam, shade } from './light';
import { PANEL, STEEL, WHITE } from './paints';

const GLASS = '#dcefe8';

/** The rim and highlight of any round glass, seen from above. */
const rim = (radius: number): Markup => [
  ring([0, 0], radius, WHITE, 5),
  stroke(
    `M${polar(radius * 0.8, 195).join(' ')}A${radius * 0.8} ${radius * 0.8} 0 0 1 ${polar(radius * 0.8, 255).join(' ')}`,
    gleam(0.7),
    5,
  ),
];

export const beaker = (place: Point, radius: number, liquid: string): Markup =>
  at(
    place,
    0,
    at([0, 0], 130, shape(`M${radius - 6}-18l22 18-22 18Z`, WHITE)),
    disc([0, 0], radius, GLASS),
    disc([0, 0], radius * 0.86, shaded(liquid, 0.15)),
    disc([4, 5], radius * 0.76, liquid),
    rim(radius),
  );

export function petriDish(random: Random, place: Point, agar: string, colony: string): Markup {
  const colonies = times(30, () => {
    const spot = polar(64 * Math.sqrt(random.between(0, 1)), random.between(0, 360));
    const size = random.between(1.3, 3) ** 2;
    return [disc(spot, size + 2, gleam(0.3)), disc(spot, size, colony)];
  });
  return at(place, 0, disc([0, 0], 90, GLASS), disc([0, 0], 81, agar), colonies, rim(90));
}

const graduations = (x: number, y: number, count: number): Markup =>
  times(count, (mark) => rect([x, y + mark * 16, mark % 2 ? 8 : 15, 2], gleam(0.85)));

export function testTube(place: Point, liquid: string, level: number): Markup {
  return at(
    place,
    0,
    rect([-20, 0, 40, 270], GLASS, 20),
    shape(`M-15 ${level}h30V250a15 15 0 0 1-30 0Z`, liquid),
    rect([-15, level, 30, 6], lit(liquid, 0.4)),
    rect([-11, 34, 4, 210], gleam(0.5), 2),
    graduations(0, 130, 7),
    rect([-23, -10, 46, 36], PANEL, 5),
    times(5, (rib) => rect([-17 + rib * 8, -5, 2, 26], gleam(0.18))),
  );
}

export function conicalFlask(random: Random, place: Point, angle: number, liquid: string): Markup {
  return at(
    place,
    angle,
    rect([-24, -186, 48, 44], '#c39c68', 6),
    shape('M-30-150h60v90L112 108q14 36-24 36H-88q-38 0-24-36L-30-60Z', GLASS),
    shape('M-58 14H58l47 97q9 25-18 25H-87q-27 0-18-25Z', liquid),
    shape('M-58 14H58l5 10H-63Z', lit(liquid, 0.4)),
    times(12, () =>
      disc([random.between(-56, 20), random.between(40, 124)], random.between(2, 6), gleam(0.4)),
    ),
    stroke('M-18-130v72L-90 104', gleam(0.7), 6),
    graduations(32, 40, 6),
    rect([-38, -158, 76, 15], WHITE, 7),
  );
}

export function sampleBottle(place: Point, angle: number, liquid: string): Markup {
  return at(
    place,
    angle,
    rect([-24, -104, 48, 40], shaded(liquid, 0.2)),
    rect([-50, -80, 100, 180], liquid, 22),
    rect([-40, -62, 7, 146], gleam(0.35), 3),
    rect([-50, -28, 100, 86], WHITE),
    rect([-36, -14, 44, 9], PANEL, 2),
    times(3, (row) => rect([-36, 8 + row * 13, 72 - row * 14, 4], STEEL, 2)),
    rect([-32, -126, 64, 36], WHITE, 5),
    times(7, (rib) => rect([-25 + rib * 8, -121, 2, 26], shade(0.14))),
  );
}
