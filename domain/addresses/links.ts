const ALLOWED_PROTOCOLS = ['https:', 'http:', 'mailto:', 'tel:'];
const BARE_DOMAIN = /^(?:[a-z0-9-]+\.)+[a-z]{2,}(?:[/?#]|$)/i;
const BARE_EMAIL = /^[^\s@/:]+@[^\s@/:]+\.[a-z]{2,}$/i;

export const MAX_LINK_LENGTH = 2000;

/**
 * An editor's link as it may be put in a page, or null when it may not.
 * `www.cpcb.nic.in` and `info@example.com` are read as the editor meant them.
 */
export function safeHref(typed: unknown): string | null {
  if (typeof typed !== 'string' || typed.length > MAX_LINK_LENGTH) return null;
  // Browsers skip these characters anywhere in an address, so they could hide a protocol.
  const href = typed.replace(/[\t\n\r\u200b-\u200f\ufeff]/g, '').trim();

  if (href.startsWith('#')) return href;
  // `//host` and `/\host` look like paths, but lead to another site.
  if (href.startsWith('/')) return /^\/[/\\]/.test(href) ? null : href;
  if (BARE_EMAIL.test(href)) return `mailto:${href}`;

  const address = BARE_DOMAIN.test(href) ? `https://${href}` : href;
  try {
    const url = new URL(address);
    return ALLOWED_PROTOCOLS.includes(url.protocol) ? url.href : null;
  } catch {
    return null;
  }
}

/** A Sanity validator for any field that holds a link. */
export function checkHref(typed: string | undefined): true | string {
  return (
    !typed ||
    safeHref(typed) !== null ||
    'Use a page of this site such as /contact, or an address that starts with https://, mailto: or tel:.'
  );
}

export const NOT_PUBLISHED = 'This is not published, so visitors get no link to it until it is.';
