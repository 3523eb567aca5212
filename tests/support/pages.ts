/** The path of every page in a running site's sitemap. */
export async function sitemapPaths(url: string): Promise<string[]> {
  const xml = await (await fetch(`${url}/sitemap.xml`)).text();
  return [...xml.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, address]) => new URL(address!).pathname);
}

/** Every first group of a pattern in some HTML, with its ampersands as they were meant. */
export function allIn(html: string, pattern: RegExp): string[] {
  return [...html.matchAll(pattern)].map((found) => found[1]!.replaceAll('&amp;', '&'));
}

const LONG_LISTS = /^\/compliance-check\/(industries|states)\/./;

/** The sitemap, with one in 25 of the pages for trades and Boards, which are many and alike. */
export async function samplePaths(url: string): Promise<string[]> {
  let seen = 0;
  return (await sitemapPaths(url)).filter((path) => !LONG_LISTS.test(path) || seen++ % 25 === 0);
}
