import { expect, it } from 'vitest';
import { shownAt } from './drafts';

const page = (_id: string, current: string) => ({ _id, _type: 'page', slug: { current } });

it.each([
  ['about/team', '/about/team'],
  ['', undefined],
  ['about/', undefined],
  ['Our Team', undefined],
  ['/example.org', undefined],
  ['studio', undefined],
  ['taken', undefined],
])('a page whose address reads %j is previewed at %s', (typed, path) => {
  expect(shownAt('a', [page('a', typed), page('b', 'taken')])).toBe(path);
});
