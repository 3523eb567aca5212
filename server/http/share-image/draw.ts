import { join } from 'node:path';
import sharp from 'sharp';
import { STARTING_PALETTE, type Palette } from '../../../domain/firm/palette';
import { seedAssetsDir } from '../../platform/paths';
import { canLetter, hasDevanagari, outline, widthOf, wrap } from './lettering';

const WIDTH = 1200;
const HEIGHT = 630;
const MARGIN = 80;
const LINE = WIDTH - 2 * MARGIN;
const TITLE_SIZES = [92, 76, 62, 50];
const MAX_LINES = 4;
/** WhatsApp shows no picture that is much heavier than 300 KB. */
const MAX_BYTES = 280_000;

/** The largest lettering at which the title takes three lines; failing that, four small ones. */
function fit(title: string): { size: number; lines: string[] } {
  const fits = (size: number) => {
    const lines = wrap(title, size, LINE);
    return lines.length < MAX_LINES && lines.every((line) => widthOf(line, size) <= LINE);
  };
  const size = TITLE_SIZES.find(fits) ?? Math.min(...TITLE_SIZES);
  const lines = wrap(title, size, LINE);
  if (lines.length <= MAX_LINES) return { size, lines };
  const [last] = wrap(lines[MAX_LINES - 1] ?? '', size, LINE - size);
  return { size, lines: [...lines.slice(0, MAX_LINES - 1), `${last}…`] };
}

/** The picture that WhatsApp and LinkedIn show for a page: its title over the ridges. */
export async function drawShareImage(
  title: string,
  firm: string,
  palette: Palette,
): Promise<Buffer> {
  const { size, lines } = fit(canLetter(title) ? title : '');
  const leading = hasDevanagari(title) ? 1.36 : 1.12;
  const heading = lines.map((line, index) => {
    const linesBelow = lines.length - 1 - index;
    return outline(line, size, MARGIN, HEIGHT - MARGIN - 10 - linesBelow * size * leading);
  });
  const byline = canLetter(firm)
    ? outline(firm, Math.min(34, (34 * LINE) / widthOf(firm, 34)), MARGIN, MARGIN + 30)
    : '';
  const ridges = sharp(join(seedAssetsDir, 'ridges.jpg')).resize(WIDTH, HEIGHT);
  const isRecoloured = palette.forest !== STARTING_PALETTE.forest;
  // An accent may be darker than lime, and then needs a darker sky behind it.
  const scrim = isRecoloured || palette.lime !== STARTING_PALETTE.lime ? 0.72 : 0.45;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">
    <rect width="100%" height="100%" fill="${isRecoloured ? palette.forest : palette.night}" opacity="${scrim}"/>
    <g fill="${palette.lime}">${byline}</g><g fill="#fff">${heading.join('')}</g></svg>`;

  return sharp(
    await (isRecoloured ? ridges.tint(palette.leaf) : ridges)
      .png({ compressionLevel: 0 })
      .toBuffer(),
  )
    .composite([{ input: Buffer.from(svg) }])
    .jpeg({ quality: 85, chromaSubsampling: '4:4:4' })
    .toBuffer();
}

/** Any picture as a JPEG that is light enough to be shown, however much detail it has. */
export async function fitShareImage(picture: Uint8Array): Promise<Buffer> {
  const { format } = await sharp(picture).metadata();
  for (let side = WIDTH; ; side = Math.round(side * 0.8)) {
    const jpeg = await sharp(picture)
      .resize(side, side, { fit: 'inside', withoutEnlargement: format !== 'svg' })
      .flatten({ background: '#fff' })
      .jpeg({ quality: 80 })
      .toBuffer();
    if (jpeg.length <= MAX_BYTES) return jpeg;
  }
}
