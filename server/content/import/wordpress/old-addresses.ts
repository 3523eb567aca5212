import type { OldSite } from './export-file';

const hostOf = ({ host }: URL): string => host.replace(/^www\./, '');

/** An address in a post as a browser reads it, and without Jetpack's picture service in front. */
export function resolved(written: string, base: URL): URL | undefined {
  const address = written
    .trim()
    .replace(/^(?=www\.|[\w.-]+\.(in|com|org|net|gov)([/?#]|$))/i, 'https://')
    .replace(/^(https?:)?\/\/i\d\.wp\.com\//, 'https://');
  return URL.canParse(address, base) ? new URL(address, base) : undefined;
}

/** Tells the old site's addresses, which may be on a second host for its uploads. */
export function ownAddresses({ home, items }: OldSite): (url: URL) => boolean {
  const known = [...items.values()].flatMap(({ fileUrl }) => resolved(fileUrl, home) ?? []);
  const hosts = new Set([home, ...known].map(hostOf));
  return (url) => /^https?:$/.test(url.protocol) && hosts.has(hostOf(url));
}

/** Ids name the old site, so that the posts of two sites do not overwrite each other. */
export function idPrefix({ home }: OldSite): string {
  const words = `${hostOf(home)}${home.pathname}`.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  return ['wordpress', ...words].join('-').slice(0, 70);
}
