export type Rgb = readonly [red: number, green: number, blue: number];

export const FOREST = '#0d3328';
export const LEAF = '#1c5c3e';
export const LIME = '#cdeb6b';

export function rgb(hex: string): Rgb {
  const value = parseInt(hex.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

export function mix(from: Rgb, to: Rgb, share: number): Rgb {
  return [
    from[0] + (to[0] - from[0]) * share,
    from[1] + (to[1] - from[1]) * share,
    from[2] + (to[2] - from[2]) * share,
  ];
}

function blend(from: string, to: string, share: number): string {
  const channels = mix(rgb(from), rgb(to), share);
  return `#${channels.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`;
}

// Sunlight is warm and shade is green, which keeps every scene in one family of colours.
export const lit = (hex: string, share: number): string => blend(hex, '#fffbe0', share);
export const shaded = (hex: string, share: number): string => blend(hex, FOREST, share);
export const leafy = (hex: string, share: number): string => blend(hex, LIME, share);
