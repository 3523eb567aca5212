import type { Synonyms } from '../schemas/sanity-types';
import type { Seed } from './kit/document';
import { reference } from './kit/parts';

const GROUPS = [
  ['CTO', 'Consent to Operate', 'CFO', 'Consent for Operation', 'pollution licence'],
  [
    'CTE',
    'Consent to Establish',
    'CFE',
    'Consent for Establishment',
    'pollution NOC',
    'PCB NOC',
    'pollution board NOC',
    'Pollution Control Board NOC',
  ],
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
  ['ZLD', 'zero liquid discharge', 'zero discharge'],
  ['wastewater', 'waste water'],
  ['rainwater', 'rain water'],
  ['sq m', 'sqm', 'square metre'],
  ['DG set', 'genset', 'diesel generator'],
  ['stack', 'chimney'],
  ['MSME', 'micro and small'],
  ['CPCB', 'Central Pollution Control Board'],
  ['SEIAA', 'State Environment Impact Assessment Authority'],
  ['ELV', 'end-of-life vehicle'],
  ['e-mail', 'email'],
  ['call back', 'callback'],
  ['pollution', 'pradushan', 'प्रदूषण'],
  ['licence', 'लाइसेंस'],
  ['job', 'career', 'vacancy'],
];

/** Words that a page can help with and does not use, and the ids of those pages. */
const LEADS: [terms: string[], ids: string[]][] = [
  [
    ['pollution licence', 'pollution certificate', 'NOC', 'permit', 'renewal', 'CCA'],
    ['service-consent-management', 'obligation-consent-to-operate'],
  ],
  [
    ['closure notice', 'closure order', 'show-cause notice', 'reply to a notice', 'unit sealed'],
    ['service-environmental-consultancy', 'service-ngt-compliance'],
  ],
  [['environmental compensation', 'penalty', 'fine'], ['service-ngt-compliance']],
  [['EIA report', 'terms of reference'], ['service-environmental-clearance']],
  [['air pollution control', 'scrubber', 'bag filter'], ['service-industrial-solutions']],
  [['carbon footprint', 'greenhouse gas'], ['service-esg']],
  [['due diligence'], ['service-value-added-services']],
  [['garbage', 'wet waste'], ['obligation-bulk-solid-waste']],
  [['our fees', 'charges', 'price', 'quotation'], ['page-contact']],
  [['personal data', 'delete my data'], ['page-privacy']],
];

export const synonyms: Seed<Synonyms> = {
  _id: 'synonyms',
  _type: 'synonyms',
  groups: GROUPS.map((terms) => ({ _type: 'synonymGroup', terms })),
  leads: LEADS.map(([terms, ids]) => ({ _type: 'searchLead', terms, pages: ids.map(reference) })),
};
