/** The page cache lets any request past whose cookie's name starts with `ermc_`. */
export const SESSION_COOKIE = 'ermc_staff';

/** The most that browsers allow. The stored session decides when a sign-in really ends. */
export const SESSION_COOKIE_SECONDS = 400 * 24 * 60 * 60;

/** Our values are plain tokens, so anything that would need decoding is not ours. */
export function readCookie(header: string | null | undefined, name: string): string | undefined {
  return new RegExp(`(?:^|;)\\s*${name}=([\\w-]{1,100})\\s*(?:;|$)`).exec(header ?? '')?.[1];
}

/** A Set-Cookie value. With no `seconds` it lasts until the browser closes; 0 removes it. */
export function writeCookie(
  name: string,
  value: string,
  { secure, seconds }: { secure: boolean; seconds?: number },
): string {
  return [
    `${name}=${value}`,
    'Path=/',
    'HttpOnly',
    'SameSite=Lax',
    ...(secure ? ['Secure'] : []),
    ...(seconds === undefined ? [] : [`Max-Age=${seconds}`]),
  ].join('; ');
}
