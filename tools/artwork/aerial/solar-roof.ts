import { cells, type Box } from '../geometry';
import type { Random } from '../random';
import { line, rect } from '../svg';
import { fan, pipe, solarPanels, tank, walled } from './kit/buildings';
import { apron, countryside, lawn, roads } from './kit/land';
import { fromAbove, gleam, longShadow, raised } from './kit/light';
import { AQUA, CLAY, OCHRE, STEEL, WHITE } from './kit/paints';
import { car, carPark, lorry, worker } from './kit/traffic';
import { around, avenue, tree, woods } from './kit/trees';

const SITE: Box = [-640, -400, 1280, 790];
const HALL: Box = [-590, -355, 900, 560];
const OFFICE: Box = [370, -355, 220, 330];

export function solarRoof(random: Random): string {
  return fromAbove(
    13,
    countryside(random),
    roads(
      76,
      [
        [-1020, 490],
        [1020, 490],
      ],
      [
        [480, 490],
        [480, 390],
      ],
    ),
    apron(SITE),
    lawn([380, 30, 220, 170]),
    carPark(random, [-590, 296, 520, 68], 14),
    raised(
      'low',
      lorry([60, 275], 90, CLAY),
      lorry([140, 275], 90, AQUA),
      lorry([400, 300], 20, OCHRE),
      car([-220, 471], 0, WHITE),
      car([180, 510], 180, OCHRE),
    ),
    longShadow(HALL, 36),
    longShadow(OFFICE, 26),
    raised('middle', walled(HALL, '#e2e3d8', 11), walled(OFFICE, '#a9c98a')),
    line(
      [
        [-560, -75],
        [280, -75],
      ],
      OCHRE,
      3,
      '12 8',
    ),
    raised(
      'low',
      [-325, -48].map((top) =>
        cells([-560, top, 730, 224], 3, 3, 18).map((array) => solarPanels(random, array, 8, 2)),
      ),
      pipe(
        [
          [240, -300],
          [240, -130],
        ],
        STEEL,
        14,
      ),
      [-296, -230, -164].map((y) => fan([240, y], 22)),
      cells([205, -40, 72, 110], 2, 3, 8).map((inverter) => rect(inverter, WHITE, 3)),
      tank([240, 135], 36, AQUA),
      worker([-180, -76], 80),
      worker([196, -96], 170),
      rect([396, -328, 168, 130], WHITE, 3),
      cells([402, -322, 156, 118], 4, 3, 4).map((pane) => [
        rect(pane, AQUA),
        rect(pane, gleam(random.between(0, 0.4))),
      ]),
      solarPanels(random, [398, -170, 164, 56], 6, 2),
      avenue(random, [408, -68], [552, -68], 5, 15),
    ),
    raised(
      'middle',
      tree(random, [440, 95], 42),
      tree(random, [540, 140], 36),
      tree(random, [548, 66], 22),
      avenue(random, [-800, 420], [390, 420], 20, 24),
    ),
    woods(random, 0.78, [around(SITE), around([-1020, 400, 2040, 140])]),
  );
}
