import { execFileSync } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { allIn, sitemapPaths } from '../../tests/support/pages';
import { startSite } from '../../tests/support/site';
import { median, type Figure } from './figure';

const SECONDS = 60;
const CLIENTS = 8;

function residentMb(pid: number): number {
  return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024;
}

export async function* benchMemory(): AsyncGenerator<Figure> {
  const site = await startSite({ LOG_LEVEL: 'warn' });
  const paths = await sitemapPaths(site.url);
  const pictures = allIn(await (await fetch(site.url)).text(), / src="(\/cms\/images[^"]+)"/g);
  const kinds = [
    (n: number) => paths[n % paths.length],
    (n: number) => `${paths[n % paths.length]}?v=${n}`,
    (n: number) => `/missing-${n}`,
    (n: number) => `/search?q=consent+${n}`,
    (n: number) => `/compliance-check/result?site=building&builtUp=${n}&builtUpUnit=sqm`,
    (n: number) => pictures[n % pictures.length],
  ];

  let sent = 0;
  let running = true;
  const clients = Array.from({ length: CLIENTS }, async () => {
    while (running) {
      const count = sent++;
      const path = kinds[count % kinds.length]?.(Math.floor(count / kinds.length));
      const response = await fetch(site.url + path, { headers: { Accept: '*/*, image/webp' } });
      await response.arrayBuffer();
      if (response.status >= 500) throw new Error(`${path} answered ${response.status}.`);
    }
  });

  const samples: number[] = [];
  try {
    while (samples.length < SECONDS) {
      await Promise.race([setTimeout(1000), ...clients]);
      samples.push(residentMb(site.pid));
    }
  } finally {
    running = false;
    await Promise.allSettled(clients);
    await site.remove();
  }
  yield { name: 'Requests in a minute of mixed load', value: sent };
  yield { name: 'Memory at its highest', value: Math.max(...samples), unit: 'MB', atMost: 300 };
  yield {
    name: 'Memory, last 15 s over the 15 s before',
    value: median(samples.slice(-15)) / median(samples.slice(-30, -15)),
    atMost: 1.05,
  };
}
