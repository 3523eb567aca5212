import { execFile } from 'node:child_process';
import { createServer, get, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { listen } from '../../server/platform/listen';
import { startSite } from '../../tests/support/site';
import { BROWSER, totals } from '../../tests/support/visits';
import { median, type Figure } from './figure';

const ACCEPTED = 'gzip, deflate, br';

/** Each request is a phone's tap on an advert, which is the most that one page adds to the counts. */
const ADVERT = '/?utm_source=google&utm_medium=cpc&utm_campaign=consent+renewal&gclid=Cj0KCQiA-x_1';
const FROM_ADVERT = Object.entries({ ...BROWSER, Referer: 'https://www.google.com/' }).flatMap(
  ([name, value]) => ['-H', `${name}: ${value}`],
);

/** Runs wrk for its report. A load generator in Node is slower than the server that it would load. */
export async function wrk(...options: string[]): Promise<string> {
  const args = ['-t1', '-H', `Accept-Encoding: ${ACCEPTED}`, ...options];
  const { stdout } = await promisify(execFile)('wrk', args).catch(
    (error: NodeJS.ErrnoException) => {
      throw error.code === 'ENOENT' ? new Error('This part needs wrk on PATH.') : error;
    },
  );
  return stdout;
}

async function requestsPerSecond(url: string): Promise<number> {
  const stdout = await wrk('-c32', '-d3s', ...FROM_ADVERT, url + ADVERT);
  if (/Non-2xx|Socket errors/.test(stdout)) throw new Error(stdout);
  return Number(/Requests\/sec:\s*([\d.]+)/.exec(stdout)?.[1]);
}

export async function* benchCached(rounds: number): AsyncGenerator<Figure> {
  const site = await startSite();
  await (await fetch(site.url)).text();
  const page = await new Promise<IncomingMessage>((resolve) =>
    get(site.url, { headers: { 'Accept-Encoding': ACCEPTED } }, resolve),
  );
  const body = await buffer(page);
  const bare = createServer((_req, res) => res.writeHead(200, page.rawHeaders).end(body));
  const bareUrl = `http://127.0.0.1:${await listen(bare, 0, '127.0.0.1')}`;
  try {
    const pairs: { ours: number; limit: number }[] = [];
    for (let round = 0; round <= rounds; round++) {
      const pair = {
        ours: await requestsPerSecond(site.url),
        limit: await requestsPerSecond(bareUrl),
      };
      // The first round warms both up.
      if (round > 0) pairs.push(pair);
    }
    await site.stop();
    if (!totals(site).campaign)
      throw new Error('Nothing was counted, so its cost is not measured.');
    yield {
      name: 'Cached home page',
      value: median(pairs.map(({ ours }) => ours)),
      unit: 'a second',
    };
    yield {
      name: 'Cached home page over bare node:http',
      value: median(pairs.map(({ ours, limit }) => ours / limit)),
      atLeast: 0.7,
    };
  } finally {
    bare.close();
    await site.remove();
  }
}
