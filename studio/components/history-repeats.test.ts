import { expect, it } from 'vitest';
import { withoutRepeats } from './history-repeats';

const edited = (...ids: string[]) => ({
  id: ids[0],
  type: 'edit',
  transactions: ids.map((revisionId) => ({ revisionId })),
});

it('lists a publish once, and keeps the making of a draft that shares its id', () => {
  const [published, created] = ['publish', 'create'].map((type) => ({ id: 'a', type }));
  expect(withoutRepeats([published, published, created])).toEqual([published, created]);
});

it('lists a run of edits once, and keeps an earlier run', () => {
  const events = [edited('d', 'c'), edited('c'), edited('b', 'a')];
  expect(withoutRepeats(events)).toEqual([events[0], events[2]]);
});
