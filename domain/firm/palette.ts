/**
 * The colours that follow the firm's own. Each is also a CSS variable, as `--lime-light`. The first
 * four keep the names of the site's starting greens, whatever their hue has become.
 */
export interface Palette {
  /** Dark bands. */
  forest: string;
  /** The footer, scrims and shadows. */
  night: string;
  /** Links and small headings on light. */
  leaf: string;
  /** The same on dark, and buttons there. */
  lime: string;
  limeLight: string;
  /** Buttons on light. */
  solid: string;
  solidHover: string;
  paper: string;
  /** Behind what is chosen or done. */
  wash: string;
  /** Behind a pill. */
  tint: string;
  disabled: string;
  text: string;
  textMuted: string;
  textOnDark: string;
  /** The outline of an input. */
  outline: string;
}

/** The site's look while Settings has no colour. */
export const STARTING_PALETTE: Palette = {
  forest: '#0d3328',
  night: '#08231b',
  leaf: '#1c5c3e',
  lime: '#cdeb6b',
  limeLight: '#e0f595',
  solid: '#0d3328',
  solidHover: '#1c5c3e',
  paper: '#f7f5ee',
  wash: '#e6f0e4',
  tint: '#dcebd7',
  disabled: '#dfe2d9',
  text: '#12261f',
  textMuted: '#48594f',
  textOnDark: '#d3e0d6',
  outline: '#6f7f76',
};

/** Declarations for a style sheet. Scrims and rules are see-through, so need bare channels too. */
export function paletteVariables(palette: Palette): string {
  const channels = (hex: string): string =>
    [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16)).join(' ');
  const values = { ...palette, nightRgb: channels(palette.night), textRgb: channels(palette.text) };
  return Object.entries(values)
    .map(([name, value]) => `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}:${value};`)
    .join('');
}
