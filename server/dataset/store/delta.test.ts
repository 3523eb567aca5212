import fc from 'fast-check';
import { applyPatch, incremental } from 'mendoza';
import { expect, it } from 'vitest';
import { delta } from './delta';

const PASSAGE = 'Consent to operate — संचालन की सहमति 💧 must be renewed in time. ';

// Few keys and shared passages, so that two values have much in common, as two revisions do.
const piece = fc.constantFrom(PASSAGE, PASSAGE, 'é', '💧', '💦', '🂧', 'plain', '\ud83d');
const { object } = fc.letrec<{ value: unknown; object: Record<string, unknown> }>((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.array(piece, { maxLength: 4 }).map((pieces) => pieces.join('')),
    fc.constantFrom(null, true, 0, 1),
    fc.array(tie('value'), { maxLength: 4 }),
    fc.array(tie('object'), { maxLength: 3 }),
    tie('object'),
  ),
  object: fc.record(
    { _key: fc.constantFrom('k1', 'k2'), a: tie('value'), Z: tie('value'), 10: tie('value') },
    { requiredKeys: [], noNullPrototype: true },
  ),
}));

it("turns any document into any other, in both of Mendoza's patchers", () => {
  fc.assert(
    fc.property(fc.option(object), fc.option(object), (from, to) => {
      const patch = JSON.parse(JSON.stringify(delta(from, to)));
      const untouched = structuredClone(from);
      expect(applyPatch(from, patch)).toEqual(to);
      const patched = incremental.applyPatch(incremental.wrap(from, null), patch, null);
      expect(incremental.unwrap(patched)).toEqual(to);
      expect(from).toEqual(untouched);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

it('is small for a keystroke or a moved section in a long page', () => {
  const sections = Array.from({ length: 30 }, (_, n) => ({
    _key: `k${n}`,
    text: PASSAGE.repeat(20),
  }));
  const typed = sections.with(9, { _key: 'k9', text: `${PASSAGE}x${PASSAGE.repeat(19)}` });
  const moved = [...sections.slice(1), sections[0]];
  for (const after of [typed, moved])
    expect(JSON.stringify(delta({ sections }, { sections: after })).length).toBeLessThan(100);
});
