/** Where one load's time went, as lines to print under a missed target. */
import type { Result } from 'lighthouse';
import { rowsOf } from './audit';

export interface NetworkRequest {
  url: string;
  resourceType: string;
  transferSize: number;
  priority: string;
  networkRequestTime: number;
  networkEndTime: number;
}

interface PaintTable {
  items: { node?: { snippet: string }; phase?: string; timing?: number }[];
}

const LONGEST_TASKS = 5;

const ms = (time = 0) => `${Math.round(time)} ms`;
const short = (url: string) => url.replace(/^http:\/\/[^/]+/, '').slice(0, 90);

export function paintProfile(run: Result): string[] {
  const rows = rowsOf<PaintTable>(run, 'largest-contentful-paint-element').flatMap(
    ({ items }) => items,
  );
  return [
    ...rows.map(({ node, phase, timing }) =>
      node ? `LCP element: ${node.snippet.slice(0, 160)}` : `${phase}: ${ms(timing)}`,
    ),
    'Requests, as the browser timed them:',
    ...rowsOf<NetworkRequest>(run, 'network-requests')
      .filter(({ url }) => url.startsWith('http'))
      .map(
        (request) =>
          `  ${ms(request.networkRequestTime)} to ${ms(request.networkEndTime)}, ${request.transferSize} B, ${request.priority}: ${short(request.url)}`,
      ),
  ];
}

export function mainThreadProfile(run: Result): string[] {
  const work = rowsOf<{ groupLabel: string; duration: number }>(run, 'mainthread-work-breakdown');
  const tasks = rowsOf<{ url: string; startTime: number; duration: number }>(run, 'long-tasks');
  return [
    `Main thread: ${work.map(({ groupLabel, duration }) => `${groupLabel} ${ms(duration)}`).join(', ')}`,
    ...tasks
      .slice(0, LONGEST_TASKS)
      .map(
        ({ url, startTime, duration }) =>
          `Task of ${ms(duration)} at ${ms(startTime)}: ${short(url)}`,
      ),
  ];
}

export function shiftProfile(run: Result): string[] {
  return rowsOf<{ node?: { snippet: string }; score: number }>(run, 'layout-shifts').map(
    ({ node, score }) => `Shift of ${score.toFixed(4)}: ${node?.snippet ?? 'an element now gone'}`,
  );
}

/** The audits that cost a category some of its score. */
export function scoreProfile({ categories, audits }: Result, category: string): string[] {
  return (categories[category]?.auditRefs ?? []).flatMap(({ id, weight }) => {
    const { score = null, title, displayValue = '' } = audits[id] ?? {};
    return weight > 0 && score !== null && score < 1
      ? [`${title} ${displayValue} (${id}) scores ${score}`]
      : [];
  });
}
