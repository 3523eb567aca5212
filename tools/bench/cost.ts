import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import type { Served } from './comparison';
import { median } from './figure';

/** Requests that are not counted, while V8 compiles the code that the page uses. */
export const WARM_UP = 10;
const TICK_MS = 10;

/** The user and system time of every thread of a process. Linux counts it in ticks. */
function processorMs({ pid }: Served): number {
  const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
  const [user, system] = stat
    .slice(stat.lastIndexOf(')') + 2)
    .split(' ')
    .slice(11);
  return (Number(user) + Number(system)) * TICK_MS;
}

/** Waits out what a server goes on doing after it has answered, so that it counts where it belongs. */
export async function processorMsAtRest(site: Served): Promise<number> {
  for (;;) {
    const used = processorMs(site);
    await setTimeout(2 * TICK_MS);
    if (processorMs(site) === used) return used;
  }
}

export interface Cost {
  waitMs: number;
  processorMs: number;
}

export async function costOf(site: Served, work: () => Promise<unknown>): Promise<Cost> {
  const before = await processorMsAtRest(site);
  const started = performance.now();
  await work();
  const waitMs = performance.now() - started;
  return { waitMs, processorMs: (await processorMsAtRest(site)) - before };
}

export async function get(site: Served, path: string, headers: object = {}): Promise<void> {
  const response = await fetch(site.url + path, {
    headers: { 'Accept-Encoding': 'br', ...headers },
  });
  await response.arrayBuffer();
  if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
}

/** The first request after a publish, which finds neither the page nor its queries cached. */
export async function requestCold(site: Served, path: string): Promise<Cost> {
  await site.client
    .patch('siteSettings')
    .set({ brand: `ERMC ${Date.now()}` })
    .commit();
  return costOf(site, () => get(site, path));
}

export const medianWait = (costs: Cost[]): number => median(costs.map(({ waitMs }) => waitMs));

/** A mean, because a tick is too coarse for one request, and collecting garbage is part of the cost. */
export const meanProcessor = (costs: Cost[]): number =>
  costs.reduce((sum, cost) => sum + cost.processorMs, 0) / costs.length;
