import { parse, serialize } from 'cookie';

/** The page cache lets any request past that has a cookie with such a name. Visitors get none. */
const OURS = 'ermc_';

type CookieName = `${typeof OURS}${string}`;

/** Ours are plain tokens, which need no decoding. */
const AS_SENT = { decode: (value: string): string => value };

export function readCookie(
  header: string | null | undefined,
  name: CookieName,
): string | undefined {
  return parse(header ?? '', AS_SENT)[name] || undefined;
}

export function hasOurCookie(header = ''): boolean {
  // Every cached page asks this, and nearly every header can be passed without parsing it.
  return (
    header.includes(OURS) &&
    Object.keys(parse(header, AS_SENT)).some((name) => name.startsWith(OURS))
  );
}

/** A Set-Cookie value. With no `seconds` it lasts until the browser closes; 0 removes it. */
export function writeCookie(
  name: CookieName,
  value: string,
  { secure, seconds }: { secure: boolean; seconds?: number },
): string {
  return serialize(name, value, {
    path: '/',
    httpOnly: true,
    sameSite: 'lax',
    secure,
    maxAge: seconds,
  });
}
