import { buildingMaterials } from './building-materials';
import { chemicals } from './chemicals';
import { engineering } from './engineering';
import { foodAndDrink } from './food-and-drink';
import { grainAndCrops } from './grain-and-crops';
import { medicinesAndToiletries } from './medicines-and-toiletries';
import { metals } from './metals';
import { miningAndFuels } from './mining-and-fuels';
import { plasticsAndRubber } from './plastics-and-rubber';
import { power } from './power';
import { servicesAndInfrastructure } from './services-and-infrastructure';
import { textilesAndLeather } from './textiles-and-leather';
import { wasteAndRecycling } from './waste-and-recycling';
import { woodAndPaper } from './wood-and-paper';

/** Every row of cpcb-list.json, grouped as CPCB groups them. Titles, labels and names are model-written. */
export const trades = [
  ...grainAndCrops,
  ...foodAndDrink,
  ...textilesAndLeather,
  ...woodAndPaper,
  ...chemicals,
  ...medicinesAndToiletries,
  ...plasticsAndRubber,
  ...buildingMaterials,
  ...miningAndFuels,
  ...metals,
  ...engineering,
  ...power,
  ...wasteAndRecycling,
  ...servicesAndInfrastructure,
];
