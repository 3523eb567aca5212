import { cells, centre, polar, times, type Box, type Point } from '../geometry';
import type { Random } from '../random';
import { disc, line, polygon, rect, ring, type Markup } from '../svg';
import { fan, pipe, shed, solarPanels, tank, walled } from './kit/buildings';
import { apron, countryside, lawn, roads } from './kit/land';
import { fromAbove, longShadow, raised, shade } from './kit/light';
import { AQUA, CHARCOAL, CLAY, CONCRETE, KERB, OCHRE, PANEL, STEEL, WHITE } from './kit/paints';
import { carPark, lorry, worker } from './kit/traffic';
import { around, avenue, woods } from './kit/trees';
import { aerationBasin, clarifier } from './kit/water-works';

const SITE: Box = [-590, -370, 1180, 740];
const WORKS: Box = [-555, -335, 600, 372];
const FOOT: Point = [250, -140];
const MOUTH: Point = [170, -290];

/** It leans a little, as a tall thing does in a photograph from the air, to show its bands. */
function stack(): Markup {
  const level = (share: number): Point => [
    FOOT[0] + (MOUTH[0] - FOOT[0]) * share,
    FOOT[1] + (MOUTH[1] - FOOT[1]) * share,
  ];
  const radius = (share: number): number => 34 - 9 * share;
  const courses = times(120, (course) => {
    const isRed = Math.floor(course / 20) % 2 === 1;
    return disc(level(course / 119), radius(course / 119), isRed ? CLAY : WHITE);
  });
  const shadedSide = [
    polar(34, -28, FOOT),
    polar(34, 5, FOOT),
    polar(34, 40, FOOT),
    polar(25, 40, MOUTH),
    polar(25, -28, MOUTH),
  ];
  return [
    disc(FOOT, 44, STEEL),
    courses,
    polygon(shadedSide, shade(0.16)),
    disc(MOUTH, 25, WHITE),
    disc(MOUTH, 18, CHARCOAL),
    ring(MOUTH, 18, STEEL, 2),
  ];
}

export function factory(random: Random): string {
  const drums = cells([-180, 228, 132, 110], 6, 5).map(centre);
  return fromAbove(
    15,
    countryside(random),
    apron(SITE),
    roads(58, [
      [-1020, 165],
      [90, 165],
      [90, 900],
    ]),
    lawn([-560, 306, 340, 44]),
    carPark(random, [-560, 222, 340, 66], 9),
    walled([340, -335, 220, 330], KERB, 6),
    longShadow(WORKS, 26),
    raised(
      'low',
      pipe(
        [
          [40, -110],
          [250, -110],
          [250, -140],
        ],
        STEEL,
        24,
      ),
      pipe(
        [
          [40, -8],
          [310, -8],
          [310, -280],
          [500, -280],
        ],
        OCHRE,
        7,
      ),
      [-170, -60].map((y) =>
        pipe(
          [
            [310, y],
            [500, y],
          ],
          OCHRE,
          7,
        ),
      ),
      pipe(
        [
          [40, 14],
          [230, 14],
          [230, 270],
          [480, 270],
        ],
        AQUA,
        8,
      ),
      [-490, -410, -250].map((x) => lorry([x, 62], 90, random.pick([CLAY, OCHRE, AQUA]))),
      lorry([-30, 150], 0, OCHRE),
      drums.map((place) => tank(place, 9.5, place[0] > -120 ? PANEL : AQUA)),
      worker([-130, 90], 30),
      worker([170, 90], 140),
    ),
    raised(
      'middle',
      cells(WORKS, 1, 3).map((box, index) =>
        shed(box, index === 1 ? '#dfe5dc' : '#4c958f', index === 1 ? 0 : 9),
      ),
      cells([346, -329, 208, 318], 2, 3).map((plot) => tank(centre(plot), 44)),
      rect([86, -150, 84, 80], STEEL, 4),
      walled([290, 30, 270, 104], CONCRETE, 6),
      clarifier([236, 262], 80, '#4b9488', 300),
      cells([340, 172, 220, 172], 2, 1, 10).map((basin) => aerationBasin(random, basin, AQUA)),
    ),
    raised(
      'low',
      solarPanels(random, [-530, -197, 550, 96], 18, 2),
      [340, 425, 510].map((x) => fan([x, 82], 28)),
      fan([128, -110], 22),
      avenue(random, [-536, 328], [-244, 328], 8, 18),
    ),
    line([FOOT, polar(250, 52, FOOT)], shade(0.2), 54),
    stack(),
    woods(random, 0.95, [around(SITE), around([-1020, 125, 500, 80]), around([50, 360, 80, 560])]),
  );
}
