/** What a page, its script and the server must agree on to count visitors. */

/** Takes what only a browser can know, as a query of `what`, `page` and `referrer`. */
export const COUNT_PATH = '/api/count';

/** `view` is for a page that was fetched ahead, and then opened without asking the server again. */
export const BEACONS = ['view', 'call', 'whatsapp'] as const;
export type Beacon = (typeof BEACONS)[number];

/** An `unfound` page is a search with no result. */
export type Counted = 'page' | 'unfound';

/**
 * What an answer counts as, if anything. A page says so in its own markup, so the switch in
 * Settings reaches the server and the script together. No text can hold these: its quotes are escaped.
 */
export function countedAs(
  status: number,
  type: string | null,
  body: { includes(mark: string): boolean },
): Counted | undefined {
  const isPage = status === 200 && type?.startsWith('text/html');
  if (!isPage || !body.includes(' data-counted="true"')) return undefined;
  return body.includes(' data-unfound="true"') ? 'unfound' : 'page';
}
