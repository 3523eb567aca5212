import { lit, shaded } from '../../colour';
import { cells, centre, inset, polar, times, type Box, type Point } from '../../geometry';
import type { Random } from '../../random';
import { at, disc, line, outline, polygon, rect, ring, sheer, type Markup } from '../../svg';
import { gleam, shade } from './light';
import { ASPHALT, PANEL, STEEL, WHITE } from './paints';

/** A wall around a sunken floor or pool, which the wall shades on its sunward sides. */
export function walled(box: Box, floor: string, wall = 9): Markup {
  const [x, y, width, height] = inset(box, wall);
  return [
    rect(box, WHITE, 4),
    rect([x, y, width, height], shaded(floor, 0.16)),
    rect([x + 4, y + 5, width - 4, height - 5], floor),
  ];
}

export function solarPanels(random: Random, box: Box, columns: number, rows: number): Markup {
  const panels = cells(box, columns, rows, 3).map((panel) => {
    // A broad band of reflected sky crosses every array.
    const sheen = (1 + Math.sin((panel[0] + panel[1] * 0.8) / 120)) / 2;
    return [
      rect(panel, PANEL, 1),
      rect(panel, sheer('#60b2cd', sheen * 0.28 + random.between(0, 0.07)), 1),
      cells(panel, 2, 3).map((cell) => outline(cell, gleam(0.1), 0.8)),
    ];
  });
  return [rect(inset(box, -2), '#dfe8e4', 2), panels];
}

/** A ribbed metal roof with its ridge running left to right. */
export function shed(box: Box, colour: string, skylights = 0): Markup {
  const [x, y, width, height] = box;
  const lights = skylights > 0 ? cells(box, skylights, 2) : [];
  return [
    rect(box, lit(colour, 0.12), 2),
    rect([x, y + height / 2, width, height / 2], shaded(colour, 0.16), 2),
    cells(box, Math.round(width / 11), 1, 9).map((rib) => rect(rib, shade(0.08))),
    lights
      .map(centre)
      .map(([cx, cy]) => rect([cx - 9, cy - height / 7, 18, height / 3.5], '#e4f3eecc', 1)),
    rect([x, y + height / 2 - 3, width, 6], lit(colour, 0.5)),
  ];
}

/** A hipped roof, for a box that is wider than it is deep. */
export function house(box: Box, colour: string): Markup {
  const [x, y, width, height] = box;
  const [right, bottom, middle] = [x + width, y + height, y + height / 2];
  const west: Point = [x + height / 2, middle];
  const east: Point = [right - height / 2, middle];
  return [
    rect(box, shaded(colour, 0.24)),
    polygon([[x, y], [right, y], east, west], lit(colour, 0.22)),
    polygon([[x, y], west, [x, bottom]], lit(colour, 0.06)),
    polygon([[right, y], east, [right, bottom]], shaded(colour, 0.12)),
    line([west, east], lit(colour, 0.45), 2),
  ];
}

export function fan(place: Point, radius: number): Markup {
  return [
    at(place, 0, rect(inset([0, 0, 0, 0], -radius * 1.25), WHITE, 3)),
    disc(place, radius, ASPHALT),
    [20, 80, 140].map((angle) =>
      line(
        [polar(radius * 0.72, angle, place), polar(-radius * 0.72, angle, place)],
        STEEL,
        radius * 0.26,
      ),
    ),
    disc(place, radius * 0.26, WHITE),
  ];
}

/** A closed tank with a conical lid, whose plates darken away from the sun. */
export function tank(place: Point, radius: number, colour = WHITE): Markup {
  const plates = times(16, (plate) => {
    const angle = plate * 22.5;
    const away = (1 + Math.cos(((angle - 40) * Math.PI) / 180)) / 2;
    const rim = [0, 11.25, 22.5].map((step) => polar(radius * 0.9, angle + step, place));
    return polygon([place, ...rim], shade(0.03 + away * 0.2));
  });
  return [
    disc(place, radius, colour),
    plates,
    disc(place, radius * 0.17, lit(colour, 0.4)),
    ring(place, radius * 0.17, shade(0.2), 1.5),
  ];
}

export const pipe = (route: Point[], colour = STEEL, width = 10): Markup => [
  line(route, shaded(colour, 0.15), width),
  line(route, lit(colour, 0.3), width * 0.35),
  line(route, shaded(colour, 0.3), width * 1.35, '3 44'),
];
