// What staff type into Settings, read as they meant it. Each reader gives null for what it cannot
// read, so the Studio refuses exactly what the site would ignore.
import { INDIA_ZONE } from '../time/clock';

const MAX_ENTRY = 400;

/** Without the wide letters and unseen marks that come with text copied from a phone or a PDF. */
function plain(typed: unknown): string {
  const text = typeof typed === 'number' ? String(typed) : typed;
  if (typeof text !== 'string' || text.length > MAX_ENTRY) return '';
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim();
}

/** `#1A4D8F`, `1a4d8f` and `#14f` as `#rrggbb`. */
export function readColour(typed: unknown): string | null {
  const digits = /^#? ?([\da-f]{6}|[\da-f]{3});?$/.exec(plain(typed).toLowerCase())?.[1];
  if (!digits) return null;
  return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}

const WHATSAPP_LINK = /^(?:https?:\/\/)?(?:wa\.me\/|api\.whatsapp\.com\/send\/?\?phone=)\+?(\d+)/i;
const DEVANAGARI_DIGITS = '०१२३४५६७८९';

/** A number as WhatsApp wants it: digits alone, from the country code on. India's is assumed. */
export function readWhatsApp(typed: unknown): string | null {
  const text = plain(typed).replace(/[०-९]/g, (digit) => `${DEVANAGARI_DIGITS.indexOf(digit)}`);
  const linked = WHATSAPP_LINK.exec(text)?.[1];
  const dialled = linked ? `+${linked}` : text.replace('(0)', '').replace(/[\s().\p{Pd}]/gu, '');
  const indian = /^(?:\+91|0091|0?91)?0?([1-9]\d{9})$/.exec(dialled)?.[1];
  if (indian) return `91${indian}`;
  return /^(?:\+|00)(?!91)([1-9]\d{7,14})$/.exec(dialled)?.[1] ?? null;
}

/** A GSTIN's fifteen characters, in capitals. */
export function readGstin(typed: unknown): string | null {
  const joined = plain(typed)
    .toUpperCase()
    .replace(/[\s.:\p{Pd}]/gu, '');
  return /^(?:GST(?:IN)?(?:NO)?)?(\d{2}[A-Z]{5}\d{4}[A-Z][\dA-Z]{3})$/.exec(joined)?.[1] ?? null;
}

/** Whether the last character agrees with the rest, by Luhn's rule in base 36. */
export function gstinAddsUp(gstin: string): boolean {
  const sum = [...gstin]
    .map((sign, place) => parseInt(sign, 36) * (1 + (place % 2)))
    .reduce((total, product) => total + Math.floor(product / 36) + (product % 36), 0);
  return sum % 36 === 0;
}

/** The name of the meta tag in which each search engine looks for its code. */
export const VERIFICATION_TAGS = {
  googleVerification: 'google-site-verification',
  bingVerification: 'msvalidate.01',
} as const;

/** A search engine's code, alone or in the whole tag. Another engine's tag is not read. */
export function readVerification(typed: unknown, tag: string): string | null {
  const text = plain(typed).replace(/[“”‘’']/g, '"');
  const attribute = (name: string) =>
    new RegExp(`\\b${name}\\s*=\\s*"?\\s*([^"\\s>]+)`, 'i').exec(text)?.[1];
  const code = /^<?meta\s/i.test(text)
    ? attribute('name')?.toLowerCase() === tag && attribute('content')
    : (attribute('content') ?? text.replace(`${tag}=`, '').replaceAll('"', ''));
  return code && /^[\w+/=-]{1,200}$/.test(code) ? code : null;
}

/** When a notice ends. A script's time with no zone is India's, and a bare day lasts to its end. */
export function readEnd(stored: unknown): number | null {
  const [, day, time = '24:00', zone = INDIA_ZONE] =
    /^(\d{4}-\d\d-\d\d)(?:[T ]([\d:.]+)(Z|[+-]\d\d:?\d\d)?)?$/.exec(plain(stored)) ?? [];
  const end = day ? Date.parse(`${day}T${time}${zone}`) : NaN;
  return Number.isNaN(end) ? null : end;
}
