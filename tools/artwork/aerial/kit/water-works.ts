import { shaded } from '../../colour';
import { cells, centre, polar, times, type Box, type Point } from '../../geometry';
import type { Random } from '../../random';
import { at, disc, line, rect, ring, type Markup } from '../../svg';
import { walled } from './buildings';
import { gleam, shade } from './light';
import { OCHRE, STEEL, WHITE } from './paints';

/** A round settling tank, with its weir and the bridge that carries the scraper. */
export function clarifier(place: Point, radius: number, water: string, bridge: number): Markup {
  const [x, y] = place;
  const deck: Box = [0, -radius * 0.06, radius * 0.98, radius * 0.12];
  return [
    disc(place, radius, WHITE),
    disc(place, radius * 0.92, shaded(water, 0.3)),
    disc([x + 2, y + 3], radius * 0.82, water),
    ring(place, radius * 0.83, gleam(0.8), radius * 0.025),
    ring(place, radius * 0.81, gleam(0.6), radius * 0.03, '3 5'),
    [0.32, 0.48, 0.64].map((share) => ring(place, radius * share, gleam(0.42 - share * 0.4), 2)),
    at([x + 4, y + 6], bridge, rect(deck, shade(0.22)), disc([0, 0], radius * 0.16, shade(0.16))),
    at(
      place,
      bridge,
      rect(deck, WHITE, 2),
      line(
        [
          [0, 0],
          [radius * 0.94, 0],
        ],
        STEEL,
        radius * 0.05,
        '2 3',
      ),
    ),
    disc(place, radius * 0.16, WHITE),
    disc(place, radius * 0.07, OCHRE),
  ];
}

/** A tank whose aerators each throw up a patch of foam. */
export function aerationBasin(random: Random, box: Box, water: string): Markup {
  const reach = box[2] * 0.34;
  const aerators = cells(box, 1, 2)
    .map(centre)
    .map((place) => [
      [1, 0.66].map((share) => disc(place, reach * share, gleam(0.11))),
      times(110, () => {
        const bubble = polar(reach * random.between(0.15, 1), random.between(0, 360), place);
        return disc(bubble, random.between(0.8, 2.8), gleam(random.between(0.3, 0.85)));
      }),
      disc(place, 7, WHITE),
    ]);
  return [walled(box, water), aerators];
}
