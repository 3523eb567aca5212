import { join } from 'node:path';
import sharp from 'sharp';
import { seedAssetsDir } from '../../platform/paths';
import { canLetter, outline, widthOf, wrap } from './lettering';

const WIDTH = 1200;
const HEIGHT = 630;
const MARGIN = 80;
const LINE = WIDTH - 2 * MARGIN;
const TITLE_SIZES = [92, 76, 62, 50];
const MAX_LINES = 4;

/** The largest lettering at which the title takes three lines; failing that, four small ones. */
function fit(title: string): { size: number; lines: string[] } {
  const fits = (size: number) => {
    const lines = wrap(title, size, LINE);
    return lines.length < MAX_LINES && lines.every((line) => widthOf(line, size) <= LINE);
  };
  const size = TITLE_SIZES.find(fits) ?? Math.min(...TITLE_SIZES);
  return { size, lines: wrap(title, size, LINE).slice(0, MAX_LINES) };
}

/** The picture that WhatsApp and LinkedIn show for a page: its title over the ridges. */
export async function drawShareImage(title: string, firm: string): Promise<Buffer> {
  const { size, lines } = fit(canLetter(title) ? title : '');
  const heading = lines.map((line, index) => {
    const linesBelow = lines.length - 1 - index;
    return outline(line, size, MARGIN, HEIGHT - MARGIN - 10 - linesBelow * size * 1.12);
  });
  const byline = canLetter(firm)
    ? outline(firm, Math.min(34, (34 * LINE) / widthOf(firm, 34)), MARGIN, MARGIN + 30)
    : '';
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">
    <rect width="100%" height="100%" fill="#08231b" opacity=".45"/>
    <g fill="#cdeb6b">${byline}</g><g fill="#fff">${heading.join('')}</g></svg>`;

  return sharp(join(seedAssetsDir, 'ridges.jpg'))
    .resize(WIDTH, HEIGHT)
    .composite([{ input: Buffer.from(svg) }])
    .jpeg({ quality: 85, chromaSubsampling: '4:4:4' })
    .toBuffer();
}
