import sharp from 'sharp';
import { polar, times, trace, type Point } from '../geometry';
import type { Random } from '../random';
import { disc, line, polygon, rect, svg, type Markup } from '../svg';
import type { View } from './views';

const COUNT = 8;
const SOLID = '#fff';

export interface Ridge {
  /** 0 for the farthest ridge and 1 for the nearest. */
  nearness: number;
  /** The mean height of the crest, and the distance from it down to the next ridge's. */
  level: number;
  drop: number;
  crest: (x: number) => number;
  /** How much of each pixel the ridge and its trees cover, from 0 to 255. */
  cover: Uint8Array;
}

/** A clump of leaves: discs that get smaller towards the rim of a low dome. */
function crown(random: Random, [x, y]: Point, size: number): Markup {
  return times(Math.round(8 + size * 2.2), () => {
    const reach = Math.sqrt(random.between(0, 1));
    const [dx, dy] = polar(size * reach, random.between(170, 370));
    return disc([x + dx, y + dy * 0.68], 0.6 + size * (0.36 - 0.25 * reach), SOLID);
  });
}

/** A tree that stands clear of the canopy, with a crown on each bough. */
function tallTree(random: Random, [x, y]: Point, size: number): Markup {
  const fork: Point = [x + random.between(-0.15, 0.15) * size, y - size * 0.7];
  const boughs = [200, 235, 270, 305, 340].map((angle) => {
    const tip = polar(size * random.between(0.6, 0.9), angle + random.between(-12, 12), fork);
    return [line([fork, tip], SOLID, size * 0.06), crown(random, tip, size * 0.52)];
  });
  return [line([[x, y + size], fork], SOLID, size * 0.13), boughs];
}

function forest(random: Random, width: number, crest: Ridge['crest'], nearness: number): Markup {
  const size = 2.5 + 27 * nearness ** 2;
  const trees: Markup[] = [];
  for (let x = -size; x < width + size; x += size * random.between(0.5, 1.3)) {
    const foot: Point = [x, crest(x) + size * random.between(0, 0.3)];
    trees.push(crown(random, foot, size * random.between(0.6, 1.25)));
    if (nearness > 0.4 && random.chance(0.035)) {
      trees.push(tallTree(random, [x, crest(x) - size * 0.4], size * random.between(1, 1.7)));
    }
  }
  return trees;
}

/** Farthest first. */
export async function raiseRidges(random: Random, view: View): Promise<Ridge[]> {
  const { width, height, horizon } = view;
  const levelAt = (nearness: number): number =>
    horizon + (height - horizon - 28) * (0.72 * nearness + 0.28 * nearness ** 2);
  const ridges: Ridge[] = [];
  for (const nearness of times(COUNT, (index) => index / (COUNT - 1))) {
    const level = levelAt(nearness);
    const noise = random.noise(nearness < 0.2 ? 6 : 4);
    const swell = (height - horizon) * (0.1 + 0.035 * nearness);
    const crest = (x: number): number => level + swell * noise(x / (760 + 420 * nearness));
    const silhouette = svg(
      [0, 0, width, height],
      rect([0, 0, width, height], '#000'),
      polygon([[0, height * 2], ...trace(0, width, crest, 3), [width, height * 2]], SOLID),
      nearness > 0.2 ? forest(random, width, crest, nearness) : [],
    );
    const cover = await sharp(Buffer.from(silhouette)).extractChannel(0).raw().toBuffer();
    const drop = levelAt(nearness + 1 / (COUNT - 1)) - level;
    ridges.push({ nearness, level, drop, crest, cover });
  }
  return ridges;
}
