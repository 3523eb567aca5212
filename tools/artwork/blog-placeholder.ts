import { FOREST, LEAF } from './colour';
import { trace } from './geometry';
import type { Random } from './random';
import { disc, rect, shape, sheer, svg } from './svg';

const RIDGES = ['#b3cdaa', '#86b397', '#4f8c70', LEAF, FOREST];

/** Flat ridges, few enough in points to be inlined in a page. */
export function blogPlaceholder(random: Random): string {
  const ridges = RIDGES.map((fill, index) => {
    const noise = random.noise(2);
    const crest = trace(-15, 405, (x) => 108 + index * 25 + 19 * noise(x / 230), 30);
    const curves = crest.slice(1).map(([x, y], before) => {
      const [, top] = crest[before] ?? [x, y];
      return `${x - 30} ${Math.round(top)} ${x - 15} ${Math.round((top + y) / 2)}`;
    });
    return shape(`M-30 230V${108 + index * 25}Q${curves.join(' ')}V230Z`, fill);
  });
  return svg(
    [0, 0, 370, 230],
    rect([0, 0, 370, 230], '#dde6bf'),
    [78, 50].map((radius) => disc([262, 80], radius, sheer('#fffbe0', 0.3))),
    disc([262, 80], 26, '#fffbe6'),
    ridges,
  );
}
