import { cells, trace, type Box } from '../geometry';
import type { Random } from '../random';
import { disc, ring } from '../svg';
import { fan, pipe, solarPanels, tank, walled } from './kit/buildings';
import { apron, countryside, lawn, river, roads } from './kit/land';
import { fromAbove, gleam, raised } from './kit/light';
import { AQUA, CONCRETE, OCHRE, STEEL, WHITE } from './kit/paints';
import { carPark, lorry, worker } from './kit/traffic';
import { along, around, avenue, woods } from './kit/trees';
import { aerationBasin, clarifier } from './kit/water-works';

const SITE: Box = [-560, -400, 1120, 660];

/** The water clears from tank to tank on its way to the river. */
export function treatmentPlant(random: Random): string {
  const course = trace(-1020, 1020, (x) => 470 + 52 * Math.sin(x / 270 + 0.4));
  const basins = cells([70, -10, 440, 230], 3, 1, 16);
  const waters = ['#4b9488', '#449fa1', AQUA];
  return fromAbove(
    -16,
    countryside(random),
    river(random, course, 180),
    roads(54, [
      [10, -900],
      [10, -400],
    ]),
    apron(SITE),
    lawn([-530, -378, 250, 58]),
    [16, 30, 46].map((radius) => ring([440, 448], radius, gleam(0.6 - radius / 100), 2.5)),
    disc([440, 446], 10, gleam(0.7)),
    raised(
      'low',
      pipe([
        [-410, -180],
        [-410, 110],
        [440, 110],
      ]),
      pipe([
        [-410, -180],
        [-130, -180],
        [-130, 110],
      ]),
      pipe(
        [
          [440, 200],
          [440, 440],
        ],
        STEEL,
        13,
      ),
      pipe(
        [
          [110, -70],
          [290, -70],
          [290, 0],
        ],
        OCHRE,
        6,
      ),
      carPark(random, [-258, -382, 210, 64], 6),
      lorry([22, -470], 90, OCHRE),
      worker([20, 30], 60),
      worker([-270, -40], 200),
    ),
    raised(
      'middle',
      clarifier([-410, -175], 124, '#679569', 225),
      clarifier([-130, -175], 124, '#4b9488', 48),
      clarifier([-410, 108], 124, '#3d909b', -20),
      clarifier([-130, 108], 124, AQUA, 195),
      basins.map((basin, index) => aerationBasin(random, basin, waters[index] ?? AQUA)),
      [100, 166, 232].map((x) => tank([x, -70], 27, x > 200 ? AQUA : WHITE)),
      cells([330, -104, 180, 68], 3, 1, 4).map((bed) => walled(bed, '#b79e72', 5)),
    ),
    raised('high', walled([70, -366, 440, 226], CONCRETE)),
    raised(
      'low',
      solarPanels(random, [94, -342, 336, 180], 9, 3),
      [-314, -252, -190].map((y) => fan([466, y], 17)),
      avenue(random, [-500, -349], [-310, -349], 5, 19),
    ),
    woods(random, 0.8, [
      around(SITE),
      around([-30, -900, 80, 520]),
      around([380, 250, 330, 200]),
      along(course, 215),
    ]),
  );
}
