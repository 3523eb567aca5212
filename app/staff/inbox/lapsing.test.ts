import type { AppLoadContext } from '@remix-run/node';
import { expect, test } from 'vitest';
import { loadLapsing } from './lapsing.server';

test.each([
  ['fails', () => Promise.reject(new Error('Down'))],
  ['never answers', () => new Promise(() => {})],
])('the inbox opens although the dataset %s', async (_, fetch) => {
  const context = { content: { fetch } } as unknown as AppLoadContext;
  expect(await loadLapsing(context, 0)).toEqual([]);
});
