import { icons, type IconNode } from 'lucide';
import { ICON_NAMES, type ContentIconName } from '../../domain/icons';

/** The lucide icons that the code itself uses. */
const CONTROL_ICONS = [
  'arrow-left',
  'arrow-right',
  'check',
  'chevron-down',
  'circle-alert',
  'clock',
  'download',
  'mail',
  'map-pin',
  'menu',
  'pause',
  'phone',
  'play',
  'plus',
  'search',
  'smartphone',
  'user-round',
  'x',
] as const;

/** lucide has no brand marks, so these are drawn here in its manner. */
const BRAND_ICONS = {
  facebook: '<circle cx="12" cy="12" r="10"/><path d="M12.5 22V10a3 3 0 0 1 3-3h.5M9 13h7"/>',
  instagram:
    '<rect x="3" y="3" width="18" height="18" rx="5.5"/><circle cx="12" cy="12" r="4"/><path d="M17 7h.1"/>',
  linkedin:
    '<rect x="3" y="3" width="18" height="18" rx="3"/><path d="M8 7.5v.1M8 11v6M12 11v6m0-3.5a2.25 2.5 0 0 1 4.5 0V17"/>',
  whatsapp:
    '<path d="M2.5 21.5l1.4-4.7a9.6 9.6 0 1 1 3.5 3.4z"/><path d="M9.2 7.6l1.2 2.6-.9 1.2a7 7 0 0 0 3.2 3.1l1.2-1 2.6 1.2c-.2 1.4-1.3 2-2.6 1.8a9 9 0 0 1-6.3-6.3c-.2-1.2.4-2.4 1.6-2.6z" fill="currentColor" stroke="none"/>',
};

export type IconName = ContentIconName | (typeof CONTROL_ICONS)[number] | keyof typeof BRAND_ICONS;

function lucideShapes(name: string): string {
  const exportName = name.replace(/(?:^|-)(.)/g, (_, first: string) => first.toUpperCase());
  const shapes = (icons as Record<string, IconNode>)[exportName];
  if (!shapes) throw new Error(`lucide has no icon called ${name}.`);
  return shapes
    .map(([tag, attributes]) => {
      const written = Object.entries(attributes).map(([key, value]) => `${key}="${value}"`);
      return `<${tag} ${written.join(' ')}/>`;
    })
    .join('');
}

const SYMBOLS = new Map(
  [
    ...[...ICON_NAMES, ...CONTROL_ICONS].map((name) => [name, lucideShapes(name)] as const),
    ...Object.entries(BRAND_ICONS),
  ].map(([name, shapes]) => [
    name,
    `<symbol id="icon-${name}" viewBox="0 0 24 24">${shapes}</symbol>`,
  ]),
);

/** The icons that some HTML uses, or else all of them. In the page itself they cost no request. */
export function iconSprite(html?: string): string {
  const used = html?.match(/(?<=href="#icon-)[\w-]+/g) ?? SYMBOLS.keys();
  const symbols = [...new Set(used)].map((name) => SYMBOLS.get(name) ?? '');
  return `<svg data-served style="display:none">${symbols.join('')}</svg>`;
}
