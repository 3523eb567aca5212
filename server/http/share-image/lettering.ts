import { createRequire } from 'node:module';
import { openSync, type Font } from 'fontkit';

const open = (file: string): Font =>
  openSync(createRequire(import.meta.url).resolve(`@fontsource/${file}-400-normal.woff`)) as Font;

const DEVANAGARI = open('noto-serif-devanagari/files/noto-serif-devanagari-devanagari');
/** A letter comes from the first that has it. */
const FONTS = [
  open('fraunces/files/fraunces-latin'),
  open('fraunces/files/fraunces-latin-ext'),
  DEVANAGARI,
];

/** No font here has the small figures of CO₂ and 10⁵, so ordinary ones are shrunk and moved. */
const SMALL_FIGURES = [
  { signs: /[₀-₋ₐ-ₜ]/, rise: -0.14 },
  { signs: /[⁰¹²³⁴-⁻]/, rise: 0.32 },
];
const SMALL = 0.6;

/** What no font here has, but a limit cannot do without. The first is Greek; the fonts have the micro sign. */
const STAND_INS: Record<string, string> = {
  '\u03bc': 'µ',
  '≤': '<=',
  '≥': '>=',
  '≈': '~',
  '→': '->',
};

/** Letters that are shaped together. `rise` is in ems above the baseline. */
interface Run {
  text: string;
  font?: Font;
  rise: number;
}

function runsOf(text: string): Run[] {
  const runs: Run[] = [];
  for (const sign of text.normalize().replace(/./gu, (sign) => STAND_INS[sign] ?? sign)) {
    const rise = SMALL_FIGURES.find(({ signs }) => signs.test(sign))?.rise ?? 0;
    const letter = rise ? sign.normalize('NFKC') : sign.replace(/\s/, ' ');
    const last = runs.at(-1);
    // A joiner decides the form of the letters on each side, so it stays with them.
    const isJoiner = /\p{Cf}/u.test(letter);
    if (isJoiner && last?.font !== DEVANAGARI) continue;
    const font = isJoiner
      ? DEVANAGARI
      : FONTS.find((one) => one.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0));
    if (last && last.font === font && last.rise === rise) last.text += letter;
    else runs.push({ text: letter, font, rise });
  }
  return runs;
}

/** Whether the fonts have every letter of it. A sign that they lack, such as an emoji, is left out. */
export function canLetter(text: string): boolean {
  return runsOf(text).every((run) => run.font || !/\p{L}/u.test(run.text));
}

/** Its vowel signs stand above and below the line, which therefore needs more room. */
export const hasDevanagari = (text: string): boolean => /\p{Script=Devanagari}/u.test(text);

/** Each glyph with its place and scale, and the width of them all, in ems. */
function layOut(text: string) {
  let width = 0;
  const placed = runsOf(text).flatMap(({ text, font, rise }) => {
    if (!font) return [];
    const scale = (rise ? SMALL : 1) / font.unitsPerEm;
    const { glyphs, positions } = font.layout(text);
    return glyphs.map((glyph, index) => {
      const { xAdvance = 0, xOffset = 0, yOffset = 0 } = positions[index] ?? {};
      const x = width + xOffset * scale;
      width += xAdvance * scale;
      return { glyph, scale, x, y: rise + yOffset * scale };
    });
  });
  return { placed, width };
}

export const widthOf = (text: string, size: number): number => layOut(text).width * size;

/** Breaks text between words. A word wider than the line keeps a line to itself. */
export function wrap(text: string, size: number, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(/\s+/).filter(Boolean)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(longer, size) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** A line of text as SVG outlines, which look the same whatever fonts the machine has. */
export function outline(text: string, size: number, left: number, baseline: number): string {
  const paths = layOut(text).placed.map(
    ({ glyph, scale, x, y }) =>
      `<path transform="translate(${x} ${y}) scale(${scale})" d="${glyph.path.toSVG()}"/>`,
  );
  return `<g transform="translate(${left} ${baseline}) scale(${size} ${-size})">${paths.join('')}</g>`;
}
