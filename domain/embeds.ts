import { MAX_LINK_LENGTH, safeHref } from './addresses/links';

// Films and maps. What staff pasted is only read: every frame's address is made here.

/** Everything that a page may put in a frame, as a content security policy writes it. */
export const FRAMES = {
  youTube: 'https://www.youtube-nocookie.com/embed/',
  vimeo: 'https://player.vimeo.com/video/',
  googleMaps: 'https://www.google.com/maps/embed',
  openStreetMap: 'https://www.openstreetmap.org/export/embed.html',
} as const;

export interface Embed {
  /** Whom a press contacts. */
  provider: 'YouTube' | 'Vimeo' | 'Google Maps' | 'OpenStreetMap';
  /** The same thing on the provider's own site. */
  href: string;
  frame: string;
  /** A film made for a phone. */
  upright?: boolean;
}

/** The code that 'Embed' offers is longer than an address. */
export const MAX_PASTED_LENGTH: number = 2 * MAX_LINK_LENGTH;

/** The address in a paste, which may be a whole `<iframe>` or a message with words around it. */
function pastedAddress(pasted: unknown): URL | null {
  if (typeof pasted !== 'string' || pasted.length > MAX_PASTED_LENGTH) return null;
  const found =
    /<iframe\b[^>]*?\ssrc\s*=\s*["'“”]?([^"“”\s>]+?)'?(?=["“”\s>])/i.exec(pasted)?.[1] ??
    /https?:\/\/[^\s"<>]*[^\s"<>.,)]/i.exec(pasted)?.[0] ??
    pasted.trim();
  const href = safeHref(found.replace(/&(amp|#0?38);/g, '&').replace(/^\/\//, 'https://'));
  return href?.startsWith('http') ? new URL(href.replace(/^http:/, 'https:')) : null;
}

const isAt = ({ hostname }: URL, ...hosts: string[]): boolean =>
  hosts.some((host) => hostname === host || hostname.endsWith(`.${host}`));

/** Seconds from the start, written as 90, 90s, 1m30s or 1:30. */
function startOf({ searchParams, hash }: URL): number {
  const written =
    searchParams.get('t') ?? searchParams.get('start') ?? /[#&]t=([^&]*)/.exec(hash)?.[1] ?? '';
  const [, hours = 0, minutes = 0, seconds = 0] =
    /^(?:(\d{1,2})h)?(?:(\d{1,4})m)?(?:(\d{1,6})(?:\.\d+)?s?)?$/.exec(written) ??
    /^(?:(\d{1,2}):)?(\d{1,2}):(\d\d)$/.exec(written) ??
    [];
  return Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds);
}

function youTube(url: URL): Embed | null {
  const { pathname, searchParams } = url;
  const [, kind, inPath] = /^\/(embed|shorts|live|v|video|watch)\/([^/&]+)/.exec(pathname) ?? [];
  const id = isAt(url, 'youtu.be') ? pathname.split(/[/&]/)[1] : (inPath ?? searchParams.get('v'));
  // These two have the length of an id, but stand for a playlist and a channel.
  if (!id || !/^[\w-]{11}$/.test(id) || ['videoseries', 'live_stream'].includes(id)) return null;
  const start = startOf(url);
  return {
    provider: 'YouTube',
    href: `https://www.youtube.com/watch?v=${id}${start ? `&t=${start}s` : ''}`,
    frame: `${FRAMES.youTube}${id}?autoplay=1&rel=0${start ? `&start=${start}` : ''}`,
    upright: kind === 'shorts',
  };
}

/** A showcase, an album and an event have numbers too, so a film's must stand in a known place. */
const VIMEO_FILM =
  /^\/(?:video\/|manage\/videos\/|channels\/[^/]+\/|ondemand\/[^/]+\/|[^/]+\/review\/|(?:groups|album|showcase)\/[^/]+\/videos?\/)?(\d{1,12})(?:\/([\da-f]{6,20}))?(?:\/|$)/;

function vimeo(url: URL): Embed | null {
  const [, id, inPath] = VIMEO_FILM.exec(url.pathname) ?? [];
  if (!id) return null;
  // An unlisted film plays only with this.
  const key = inPath ?? /^[\da-f]{6,20}$/.exec(url.searchParams.get('h') ?? '')?.[0];
  const start = startOf(url) ? `#t=${startOf(url)}s` : '';
  return {
    provider: 'Vimeo',
    href: `https://vimeo.com/${id}${key ? `/${key}` : ''}${start}`,
    frame: `${FRAMES.vimeo}${id}?${key ? `h=${key}&` : ''}autoplay=1&dnt=1${start}`,
  };
}

/** The one film that a paste names, or null. */
export function readFilm(pasted: unknown): Embed | null {
  const url = pastedAddress(pasted);
  if (!url) return null;
  if (isAt(url, 'youtube.com', 'youtube-nocookie.com', 'youtu.be')) return youTube(url);
  return isAt(url, 'vimeo.com') ? vimeo(url) : null;
}

export function checkFilm(pasted: string | undefined): true | string {
  return (
    !pasted ||
    readFilm(pasted) !== null ||
    'This is not the address of one film on YouTube or Vimeo. Open the film there, press Share, and paste the link.'
  );
}

const googleSearch = (place: string): string =>
  `https://www.google.com/maps/search/?api=1&query=${encodeURIComponent(place)}`;

/** A map of whatever Google finds for a postal address, or for "latitude,longitude". */
function googlePlace(place: string, href = googleSearch(place)): Embed {
  // `!` divides the parts of `pb`, and `*` escapes it.
  const written = encodeURIComponent(place.replace(/[!*]/g, ' '));
  return {
    provider: 'Google Maps',
    href,
    frame: `${FRAMES.googleMaps}?origin=mfe&pb=!1m2!2m1!1s${written}`,
  };
}

function googleMap(url: URL, address: string): Embed | null {
  const { pathname, searchParams, href } = url;
  const code = pathname === '/maps/embed' && searchParams.get('pb');
  if (code) {
    const [, east, north] = /!2d(-?[\d.]+)!3d(-?[\d.]+)/.exec(code) ?? [];
    const place = address || (north && `${north},${east}`);
    const frame = `${FRAMES.googleMaps}?pb=${encodeURIComponent(code)}`;
    return { provider: 'Google Maps', href: place ? googleSearch(place) : frame, frame };
  }
  // The pin comes first: what follows `@` is only the middle of the screen.
  const [, north, east] =
    /!3d(-?[\d.]+)!4d(-?[\d.]+)/.exec(href) ?? /\/@(-?[\d.]+),(-?[\d.]+)/.exec(pathname) ?? [];
  const named = new URLSearchParams(`q=${/\/place\/([^/]+)/.exec(pathname)?.[1] ?? ''}`).get('q');
  const place = north
    ? `${north},${east}`
    : (searchParams.get('q') ?? searchParams.get('query') ?? named);
  // A short link says nothing of its place, and asking Google would be contact.
  return place || address ? googlePlace(place || address, href) : null;
}

/** The marker, or else the middle of the view, as latitude and longitude. */
function openStreetMapPlace({ searchParams, hash }: URL): number[] {
  const numbers = (list?: string | null): number[] =>
    list?.split(/[,/]/).map(Number.parseFloat) ?? [];
  const [west = NaN, south = NaN, east = NaN, north = NaN] = numbers(searchParams.get('bbox'));
  const candidates = [
    numbers(searchParams.get('marker')),
    numbers(`${searchParams.get('mlat')},${searchParams.get('mlon')}`),
    numbers(/map=[\d.]+\/([^&]+)/.exec(hash)?.[1]),
    [(south + north) / 2, (west + east) / 2],
  ];
  return (
    candidates.find(([up = NaN, along = NaN]) => Math.abs(up) <= 90 && Math.abs(along) <= 180) ?? []
  );
}

function openStreetMap(url: URL): Embed | null {
  const [north, east] = openStreetMapPlace(url);
  if (north === undefined || east === undefined) return null;
  const box = [east - 0.008, north - 0.005, east + 0.008, north + 0.005].map((n) => n.toFixed(5));
  return {
    provider: 'OpenStreetMap',
    href: `https://www.openstreetmap.org/?mlat=${north}&mlon=${east}#map=16/${north}/${east}`,
    frame: `${FRAMES.openStreetMap}?bbox=${box.join(',')}&marker=${north},${east}`,
  };
}

const isGoogleMaps = (url: URL): boolean =>
  isAt(url, 'goo.gl', 'g.page', 'g.co', 'share.google') ||
  (isAt(url, 'google.com', 'google.co.in') && /^maps\.|\/maps/.test(url.host + url.pathname));

/** The map that a paste names. With no paste, it is Google's map of the postal address. */
export function readMap(pasted: unknown, postalAddress?: unknown): Embed | null {
  const lines = typeof postalAddress === 'string' ? postalAddress.split(/,?\s*\n/) : [];
  const address = lines
    .map((line) => line.trim())
    .filter(Boolean)
    .join(', ')
    // Half of a character cannot be written in an address.
    .replace(/\p{Surrogate}/gu, '');
  if (typeof pasted !== 'string' || !pasted.trim()) return address ? googlePlace(address) : null;
  const url = pastedAddress(pasted);
  if (!url) return null;
  if (isAt(url, 'openstreetmap.org')) return openStreetMap(url);
  return isGoogleMaps(url) ? googleMap(url, address) : null;
}

export function checkMap(pasted: string | undefined, postalAddress: unknown): true | string {
  if (readMap(pasted, postalAddress)) return true;
  if (!pasted?.trim()) return 'Type the postal address above, or paste a map here.';
  return readMap(pasted, 'anywhere')
    ? 'This link does not say where the place is. Type the postal address above too, or paste the code from Share, Embed a map.'
    : 'This is not a place on Google Maps or OpenStreetMap. Find it on Google Maps, press Share, then Embed a map, and paste the code.';
}
