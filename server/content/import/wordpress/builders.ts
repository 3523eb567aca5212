// WPBakery, Divi, Avada and Enfold lay a page out in shortcodes, and keep some of its words, links
// and pictures among their settings.

import { unescaped } from '../locate-asset';
import { plain, quoted, type Note } from './plain-text';

export type Attributes = Partial<Record<string, string>>;

export const BUILDERS = /^(vc|et_pb|fusion|av)_/;

/** A value in a shortcode is HTML already. */
export const attribute = (value: string): string => `"${value.replaceAll('"', '&quot;')}"`;

export const isSwitchedOff = (has: Attributes): boolean =>
  has.disable_element === 'yes' || has.disabled === 'on' || has.disabled_on === 'on|on|on';

const HEADINGS = ['heading', 'title', 'h2', 'text', 'name'];
const LINES = [
  'subhead',
  'subheading',
  'h4',
  'position',
  'author',
  'job_title',
  'number',
  'percent',
];
const LABELS = ['btn_title', 'button_text', 'label'];
const LINKS = ['link', 'btn_link', 'button_url', 'button_link', 'url'];
const CARRIED = new Set([...HEADINGS, ...LINES, ...LABELS, ...LINKS]);
/** Settings with spaces in them that no visitor reads. */
const STYLING = /css|class|font|icon|style|label|shadow|info$/;

/** WPBakery keeps a box of HTML escaped, and then in base64. */
export function withRawHtml(html: string): string {
  return html.replace(
    /\[vc_raw_(html|js)\b[^[\]]*\]([\w+/=\s]*)\[\/vc_raw_\1\]/g,
    (_box, _kind, packed: string) =>
      `<div>${unescaped(Buffer.from(packed, 'base64').toString())}</div>`,
  );
}

function wordsIn(name: string, has: Attributes): string {
  const given = (names: string[]): string[] => names.flatMap((one) => has[one] || []);
  const [link = ''] = given(LINKS);
  // WPBakery writes url:…|target:…, and Enfold manually,….
  const packed = /^url:([^|]*)/.exec(link)?.[1];
  const href = packed === undefined ? link.replace(/^manually,/, '') : unescaped(packed);
  const isButton = /_(btn|button)$/.test(name);
  const headings = given(HEADINGS);
  const [label = isButton ? headings.shift() : undefined] = given(LABELS);
  const linked = (words: string): string =>
    /[/:]/.test(href) ? `<a href=${attribute(href)}>${words}</a>` : words;
  return [
    ...headings.map((words) => `<h3>${label ? words : linked(words)}</h3>`),
    ...given(LINES).map((words) => `<p>${words}</p>`),
    label ? `<p>${linked(label)}</p>` : '',
  ].join('');
}

export interface PageBuilder {
  /** `pictures` draws those of the media library with some ids. */
  open(name: string, has: Attributes, pictures: (ids: string) => string): string;
  close(name: string): string;
  /** Notes what was left out of the whole post. */
  tell(): void;
}

/** `paired` names the shortcodes that the post closes. */
export function pageBuilder(paired: Set<unknown>, note: Note): PageBuilder {
  const used = new Set<string>();
  /** A row that is switched off holds no row, nor does any part hold another of its own name. */
  const hidden = new Set<string>();
  return {
    open(name, has, pictures) {
      used.add(name);
      if (isSwitchedOff(has)) {
        if (paired.has(name)) hidden.add(name);
        return `<section hidden>${wordsIn(name, has)}${paired.has(name) ? '' : '</section>'}`;
      }
      for (const [setting, value = ''] of Object.entries(has)) {
        const isProse = /\p{L} \p{L}/u.test(value) && !STYLING.test(setting);
        if (isProse && !CARRIED.has(setting))
          note(`Left out of [${name}]: ${quoted(plain(value))}`);
      }
      const image = has.image ?? has.image_url ?? '';
      const picture = image.includes('/') ? `<img src=${attribute(image)}>` : pictures(image);
      return `\n\n${picture}${wordsIn(name, has)}`;
    },
    close: (name) => (hidden.delete(name) ? '</section>' : '\n\n'),
    tell() {
      const names = [...used].map((name) => `[${name}]`).join(', ');
      if (!names) return;
      note(
        `Left out a page builder's layout and settings, so compare it with the old page: ${names}.`,
      );
    },
  };
}
