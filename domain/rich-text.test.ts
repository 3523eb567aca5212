import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gatherCallOuts, nestLists, partsOf, type Block, type List } from './rich-text';

const block = (text: string, more = {}) => ({
  _type: 'block',
  _key: text,
  children: [{ _type: 'span', text }],
  ...more,
});

/** Each item's key, level and place in its own list, in reading order. */
function shown(nodes: unknown[]): [string, number, number][] {
  const lists = (nodes as List[]).filter(({ _type }) => _type === '@list');
  return lists.flatMap(({ children, level }) =>
    children.flatMap((item, place) => [[item._key, level, place + 1], ...shown(item.children)]),
  ) as never;
}

test('an item is numbered by those of its kind before it, back to one that is further out', () => {
  const item = fc.record({
    listItem: fc.constantFrom('number', 'bullet', undefined),
    level: fc.integer({ min: 1, max: 4 }),
  });
  fc.assert(
    fc.property(fc.array(item, { maxLength: 12 }), (items) => {
      const blocks: Block[] = items.map((each, place) => block(`b${place}`, each));
      const before = structuredClone(blocks);
      const wanted = items.flatMap(({ listItem, level }, place) => {
        if (!listItem) return [];
        const outer = items
          .slice(0, place + 1)
          .filter((one) => !one.listItem || one.level <= level);
        const stop = outer.findLastIndex((one) => one.level < level || one.listItem !== listItem);
        return [[`b${place}`, level, outer.length - stop - 1]];
      });
      expect(shown(nestLists(blocks))).toEqual(wanted);
      expect(blocks).toEqual(before);
    }),
    { seed: 13 },
  );
});

test('neighbours of one call-out style share a box', () => {
  const styles = ['callout', 'callout', 'warning', 'normal', 'warning'];
  const gathered = gatherCallOuts(styles.map((style, place) => block(`b${place}`, { style })));
  expect(gathered).toMatchObject([
    { tone: 'callout', blocks: [{ _key: 'b0' }, { _key: 'b1' }] },
    { tone: 'warning', blocks: [{ _key: 'b2' }] },
    { _key: 'b3' },
    { tone: 'warning', blocks: [{ _key: 'b4' }] },
  ]);
});

test('every heading gets an id of its own, in any script', () => {
  const titles = ['CO₂ limits', 'Fees', 'Fees?', 'Fees 2', 'शुल्क कितना है', '…', ' '];
  expect(partsOf(titles.map((title) => block(title, { style: 'h2' }))).map(({ id }) => id)).toEqual(
    ['part-co2-limits', 'part-fees', 'part-fees-2', 'part-fees-2-2', 'part-शुल्क-कितना-है', 'part'],
  );
});

test('plain text keeps a power apart from its figure', () => {
  const children = [
    { text: '10' },
    { text: '5', marks: ['em', 'sup'] },
    { text: ' of CO' },
    { text: '2', marks: ['sub'] },
  ];
  expect(partsOf([block('limit', { style: 'h2', children })])).toMatchObject([
    { title: '10⁵ of CO₂' },
  ]);
});
