import { lit, shaded } from '../../colour';
import { cells, centre, inset, type Box, type Point } from '../../geometry';
import type { Random } from '../../random';
import { at, disc, line, outline, rect, shape, type Markup } from '../../svg';
import { gleam, shade } from './light';
import { AQUA, ASPHALT, CHARCOAL, CLAY, OCHRE, PANEL, STEEL, WHITE } from './paints';

// Everything here faces right until it is turned.

export function car(place: Point, angle: number, colour: string): Markup {
  return at(
    place,
    angle,
    rect([-22, -10, 44, 20], colour, 7),
    rect([-16, -8, 27, 16], '#21414a', 5),
    rect([-11, -8, 15, 16], lit(colour, 0.15), 2),
  );
}

export function lorry(place: Point, angle: number, cab: string, load?: Markup): Markup {
  const body: Box = [-62, -19, 96, 38];
  return at(
    place,
    angle,
    rect([30, -11, 12, 22], CHARCOAL),
    rect([37, -17, 28, 34], cab, 6),
    rect([54, -14, 7, 28], '#21414a', 3),
    rect(body, WHITE, 3),
    load ?? cells(inset(body, 4), 9, 1, 9).map((rib) => rect(rib, shade(0.1))),
  );
}

/** A row of bays, most of them taken. */
export function carPark(random: Random, box: Box, bays: number): Markup {
  const spaces = cells(inset(box, 5), bays, 1).map((bay) => [
    outline(bay, gleam(0.55), 1.5),
    random.chance(0.75)
      ? car(
          centre(bay),
          random.pick([90, 270]),
          random.pick([WHITE, WHITE, STEEL, CLAY, OCHRE, AQUA, PANEL]),
        )
      : [],
  ]);
  return [rect(box, ASPHALT, 6), spaces];
}

/** Someone in a hard hat and a bright vest, with both arms reaching forward. */
export function worker(place: Point, angle: number, vest = '#ee8a45'): Markup {
  return at(
    place,
    angle,
    [-1, 1].map((side) => [
      line(
        [
          [0, side * 10],
          [12, side * 8],
        ],
        PANEL,
        4.5,
      ),
      disc([14, side * 7.4], 2.4, '#b98058'),
    ]),
    rect([-6, -12, 11, 24], vest, 5.5),
    [-9, 7].map((y) => rect([-5, y, 9, 2], gleam(0.85))),
    shape('M3-5.4a6 5.4 0 0 1 0 10.8Z', shaded(WHITE, 0.15)),
    disc([0.5, 0], 6.2, WHITE),
    rect([-5, -0.8, 11, 1.6], shade(0.13), 0.8),
  );
}
