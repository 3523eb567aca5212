import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inRows, shapeOf } from './rows';

test('every picture is dealt once and in order, and no row of several is a wall or a sliver', () => {
  const side = fc.integer({ min: 1, max: 6000 });
  fc.assert(
    fc.property(fc.array(fc.record({ width: side, height: side }), { maxLength: 60 }), (sizes) => {
      const pictures = sizes.map((size) => ({ shape: shapeOf(size) }));
      const rows = inRows(pictures);
      expect(rows.flat()).toEqual(pictures);
      for (const row of rows.length > 1 ? rows : []) {
        const width = row.reduce((sum, { shape }) => sum + shape, 0);
        expect(width).toBeGreaterThanOrEqual(2.4);
        expect(width).toBeLessThan(8);
      }
    }),
    { seed: 13 },
  );
});
