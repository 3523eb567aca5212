import type { Synonyms } from '../schemas/sanity-types';
import type { Seed } from './kit/document';

const GROUPS = [
  ['CTO', 'Consent to Operate', 'CFO', 'Consent for Operation'],
  ['CTE', 'Consent to Establish', 'CFE', 'Consent for Establishment', 'pollution NOC'],
  ['ETP', 'effluent treatment', 'effluent and sewage treatment'],
  ['STP', 'sewage treatment'],
  ['WTP', 'water treatment'],
  ['EPR', 'extended producer responsibility'],
  ['NOC', 'no-objection certificate'],
  ['EC', 'Environmental Clearance', 'environment clearance'],
  ['EIA', 'environmental impact assessment', 'environment impact assessment'],
  ['PCB', 'SPCB', 'Pollution Control Board', 'pollution board'],
  ['CGWA', 'Central Ground Water Authority'],
  ['groundwater', 'ground water', 'borewell', 'tubewell'],
  ['NGT', 'National Green Tribunal'],
  ['BRSR', 'Business Responsibility and Sustainability Report'],
  ['BMW', 'bio-medical', 'biomedical', 'hospital waste'],
  ['e-waste', 'ewaste', 'electronic waste'],
  ['C&D', 'construction and demolition'],
  ['Form V', 'Form 5', 'Environmental Statement'],
  ['half-yearly', 'six-monthly'],
  ['calendar', 'deadline', 'due date', 'last date'],
  ['BG', 'bank guarantee'],
  ['lab', 'laboratory'],
  ['tyre', 'tire'],
  ['job', 'career', 'vacancy'],
];

export const synonyms: Seed<Synonyms> = {
  _id: 'synonyms',
  _type: 'synonyms',
  groups: GROUPS.map((terms) => ({ _type: 'synonymGroup', terms })),
};
