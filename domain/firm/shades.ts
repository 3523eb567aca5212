import {
  clampChroma,
  formatHex,
  interpolate,
  modeLrgb,
  modeOklch,
  modeRgb,
  useMode as addMode,
  wcagContrast,
  wcagLuminance,
} from 'culori/fn';
import { readColour } from './entries';
import { STARTING_PALETTE, type Palette } from './palette';

addMode(modeRgb);
addMode(modeLrgb);
const toOklch = addMode(modeOklch);

/** WCAG AA asks 4.5 of small text. */
const READABLE = 4.6;
/** A dark band must leave room above it for an accent that is still a colour. */
const WHITE_ON_BAND = 11;
const STEP = 0.005;

/** The same hue at a lightness from 0 to 1, no more colourful than `chroma` or than a screen. */
function shade(colour: string, lightness: number, chroma = Infinity): string {
  const { c = 0, h } = toOklch(colour) ?? {};
  const l = Math.min(Math.max(lightness, 0), 1);
  return formatHex(clampChroma({ mode: 'oklch', l, c: Math.min(c, chroma), h }, 'oklch'));
}

const lightnessOf = (colour: string): number => toOklch(colour)?.l ?? 0;
const isPale = (colour: string): boolean => lightnessOf(colour) > 0.8;

/** The colour itself if it will do, or else its nearest shade that does. Black and white always do. */
function nearest(colour: string, step: number, willDo: (shade: string) => boolean): string {
  const start = lightnessOf(colour);
  let found = colour;
  for (let steps = 1; steps <= 1 / STEP && !willDo(found); steps++)
    found = shade(colour, start + steps * step);
  return found;
}

function brandShades(brand: string): Omit<Palette, 'lime' | 'limeLight'> {
  const forest = nearest(brand, -STEP, (band) => wcagContrast(band, '#fff') >= WHITE_ON_BAND);
  const tint = shade(brand, 0.92, 0.03);
  const disabled = shade(brand, 0.91, 0.008);
  // A brand as dark as a band would not tell a link from the text around it.
  const leaf = nearest(forest === brand ? shade(brand, 0.45) : brand, -STEP, (link) =>
    [tint, disabled].every((ground) => wcagContrast(link, ground) >= READABLE),
  );
  // A pale brand that is darkened only just enough looks like a disabled button.
  const solid = isPale(brand)
    ? forest
    : nearest(brand, -STEP, (fill) => wcagContrast(fill, '#fff') >= READABLE);
  const isNearForest = lightnessOf(solid) - lightnessOf(forest) < 0.05;
  // The hero's scrim is made of night, at strengths that were measured with the starting one.
  const night = nearest(
    shade(forest, lightnessOf(forest) * 0.75, 0.09),
    -STEP,
    (scrim) => wcagLuminance(scrim) <= wcagLuminance(STARTING_PALETTE.night),
  );
  return {
    forest,
    night,
    leaf,
    solid,
    solidHover: isNearForest ? shade(brand, 0.48) : forest,
    paper: shade(brand, 0.97, 0.006),
    wash: shade(brand, 0.945, 0.02),
    tint,
    disabled,
    text: shade(brand, 0.24, 0.025),
    textMuted: shade(brand, 0.44, 0.025),
    textOnDark: shade(brand, 0.9, 0.02),
    outline: shade(brand, 0.57, 0.02),
  };
}

function accentShades(accent: string, forest: string): Pick<Palette, 'lime' | 'limeLight'> {
  const under = (colour: string, strength: number) =>
    formatHex(interpolate([forest, colour])(strength));
  // A dark accent is lifted well clear of its band, or its buttons would look disabled.
  // A band is lightest under a card, or under a contour line, which is of this very colour.
  const lime = nearest(lightnessOf(accent) < 0.55 ? shade(accent, 0.75) : accent, STEP, (text) =>
    [under('#fff', 0.07), under(text, 0.12)].every(
      (ground) => wcagContrast(text, ground) >= READABLE,
    ),
  );
  const l = lightnessOf(lime);
  return { lime, limeLight: shade(lime, l > 0.93 ? l - 0.06 : l + 0.06) };
}

/**
 * Every shade of the site from the two colours in Settings, each kept as it is wherever it can be
 * read. With no accent, a light shade of the brand serves.
 */
export function paletteOf(chosen: { brandColour?: unknown; accentColour?: unknown }): Palette {
  const brand = readColour(chosen.brandColour);
  const accent =
    readColour(chosen.accentColour) ??
    (brand && (isPale(brand) ? brand : shade(brand, 0.85, 0.12)));
  const base = { ...STARTING_PALETTE, ...(brand && brandShades(brand)) };
  return { ...base, ...(accent && accentShades(accent, base.forest)) };
}
