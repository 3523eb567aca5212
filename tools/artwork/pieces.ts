import { factory } from './aerial/factory';
import { farmland } from './aerial/farmland';
import { laboratoryBench } from './aerial/laboratory-bench';
import { recyclingYard } from './aerial/recycling-yard';
import { riverSampling } from './aerial/river-sampling';
import { solarRoof } from './aerial/solar-roof';
import { township } from './aerial/township';
import { treatmentPlant } from './aerial/treatment-plant';
import { blogPlaceholder } from './blog-placeholder';
import { contourLines } from './contours';
import { jpeg, rasterise } from './jpeg';
import { landscape } from './landscape/landscape';
import { video } from './landscape/video';
import { DAWN, HERO, type View } from './landscape/views';
import { favicon, ico, logo, png, touchIcon } from './marks';
import { seeded, type Random } from './random';
import { flatPng, PAPERS, portrait, TRADE_LOGOS } from './samples';
import { SECTION_PICTURES } from './sections/pictures';

type Draw = () => string | Promise<Buffer>;

const JPEG_LIMIT = 300_000;

const firstFrame = async (view: View): Promise<Buffer> =>
  jpeg(await (await landscape(view))(0), JPEG_LIMIT);

const aerial = async (scene: (random: Random) => string, seed: number): Promise<Buffer> =>
  jpeg(await rasterise(scene(seeded(seed))), JPEG_LIMIT);

const sitter = async (drawing: string): Promise<Buffer> => jpeg(await rasterise(drawing), 40_000);

/** A family of drawings, each filed under its own name. */
const filed = (
  family: Record<string, () => string>,
  pathOf: (name: string) => string,
  finish?: (drawing: string) => Promise<Buffer>,
): Record<string, Draw> =>
  Object.fromEntries(
    Object.entries(family).map(([name, draw]) => [
      pathOf(name),
      finish ? () => finish(draw()) : draw,
    ]),
  );

/** Every drawn file, by its path from the root of the project. */
export const PIECES: Record<string, Draw> = {
  'seed/assets/hero.jpg': () => firstFrame(HERO),
  'seed/assets/hero.mp4': () => video(HERO, 'mp4'),
  'seed/assets/hero.webm': () => video(HERO, 'webm'),
  'seed/assets/ridges.jpg': () => firstFrame(DAWN),
  'seed/assets/treatment-plant.jpg': () => aerial(treatmentPlant, 1),
  'seed/assets/solar-roof.jpg': () => aerial(solarRoof, 2),
  'seed/assets/township.jpg': () => aerial(township, 3),
  'seed/assets/recycling-yard.jpg': () => aerial(recyclingYard, 4),
  'seed/assets/river-sampling.jpg': () => aerial(riverSampling, 5),
  'seed/assets/laboratory-bench.jpg': () => aerial(laboratoryBench, 6),
  'seed/assets/factory.jpg': () => aerial(factory, 7),
  'seed/assets/farmland.jpg': () => aerial(farmland, 8),
  'seed/assets/portrait-1.jpg': () => sitter(portrait(0)),
  'seed/assets/portrait-2.jpg': () => sitter(portrait(1)),
  'seed/assets/portrait-3.jpg': () => sitter(portrait(2)),
  'seed/assets/portrait-4.jpg': () => sitter(portrait(3)),
  ...filed(TRADE_LOGOS, (trade) => `seed/assets/client-${trade}.png`, flatPng),
  ...filed(PAPERS, (name) => `seed/assets/${name}.pdf`),
  ...filed(SECTION_PICTURES, (type) => `public/section-pictures/${type}.svg`),
  'seed/assets/logo.svg': logo,
  'seed/assets/logo.png': () => png(logo(), 512),
  'public/favicon.svg': favicon,
  'public/favicon.ico': () => ico(favicon(), [16, 32, 48]),
  'public/apple-touch-icon.png': () => png(touchIcon(), 180),
  'app/ui/contours.svg': () => contourLines(seeded(4)),
  'app/ui/blog-placeholder.svg': () => blogPlaceholder(seeded(3)),
};
