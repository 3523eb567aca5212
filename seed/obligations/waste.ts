import {
  applies,
  BOARD,
  CPCB,
  due,
  figure,
  HAZARDOUS_RULES,
  HOLD_IT_ALREADY,
  is,
  isNot,
  mayApply,
  obligation,
} from './kit';
import { SOURCES } from './sources';

const BIOMEDICAL_RULES = 'Bio-Medical Waste Management Rules, 2016';
const DEBRIS_RULES = 'Environment (Construction and Demolition) Waste Management Rules, 2025';
const NEW_RULES_BEGAN = '2026-04-01';

const hazardous = {
  topic: 'waste' as const,
  authority: BOARD,
  cases: [applies([is('waste', 'hazardous')])],
  caution:
    'Used oil from a generator, treatment sludge and empty chemical drums all count, and are easily missed.',
  source: SOURCES.hazardous,
};

const biomedical = {
  topic: 'waste' as const,
  authority: BOARD,
  cases: [
    applies([is('waste', 'biomedical')]),
    applies(
      [is('site', 'healthcare')],
      'The rules cover any amount of bio-medical waste, however small.',
    ),
  ],
  caution: "We understand that a factory's own health centre is enough to bring these rules in.",
  source: SOURCES.biomedical,
};

const largeBuilding = figure('builtUp', 'at-least', 20_000);

export const waste = [
  obligation('hazardous-authorization', {
    ...hazardous,
    title: 'Hazardous waste authorization',
    summary:
      'Permission to generate, store and send out hazardous waste. It lasts five years. Keep a register in Form 3 and a manifest in Form 10 for each dispatch. The usual limit on storage is 90 days.',
    law: `${HAZARDOUS_RULES}, rule 6`,
    form: 'Hazardous waste Form 1',
    timing: 'Before the waste is generated, and again every five years',
    ifOperating: HOLD_IT_ALREADY,
    papers: [
      'Each waste with its yearly quantity',
      'A layout that shows the storage area',
      'Agreements with those who take it',
    ],
    unconfirmed:
      'We understand that renewal is applied for three months ahead, and that a unit which needs no consent is excused if its waste goes to an authorized handler.',
    services: ['specialized-applications'],
  }),
  obligation('hazardous-form-4', {
    ...hazardous,
    title: 'Hazardous waste annual return (Form 4)',
    summary:
      'A yearly account of the hazardous waste that you generated, stored and sent out. It should agree with your register, your manifests and your Environmental Statement.',
    law: `${HAZARDOUS_RULES}, rules 6(5) and 20(2)`,
    form: 'Hazardous waste Form 4',
    papers: ['Your register in Form 3', "The year's manifests in Form 10"],
    dueDates: [due('Hazardous waste annual return (Form 4)', 30, 6, 'financial-year')],
    onceOperating: true,
    services: ['annual-returns', 'specialized-applications'],
  }),
  obligation('biomedical-authorization', {
    ...biomedical,
    title: 'Bio-medical waste authorization',
    summary:
      'Permission to generate or handle bio-medical waste. Premises without beds obtain it once. With beds, it runs as long as the consent.',
    law: `${BIOMEDICAL_RULES}, rule 10`,
    form: 'Bio-medical waste Form II',
    timing: 'Before the waste is generated',
    ifOperating: HOLD_IT_ALREADY,
    papers: ['The number of beds, and the waste a day', 'Your agreement with a treatment facility'],
    services: ['specialized-applications'],
  }),
  obligation('biomedical-annual-report', {
    ...biomedical,
    title: 'Bio-medical waste annual report (Form IV)',
    summary:
      'A yearly account of the bio-medical waste that you generated and how it was treated. Unlike most returns, it covers January to December.',
    law: `${BIOMEDICAL_RULES}, rule 13`,
    form: 'Bio-medical waste Form IV',
    papers: ["The year's waste register", "The treatment facility's receipts"],
    dueDates: [due('Bio-medical waste annual report (Form IV)', 30, 6, 'calendar-year')],
    onceOperating: true,
    services: ['annual-returns', 'specialized-applications'],
  }),
  obligation('construction-waste', {
    title: 'Handling construction and demolition waste',
    topic: 'waste',
    summary:
      'The rules cover the debris from all building, demolition, renovation and repair work, whatever its size. Ask your local authority where it must be sent.',
    law: DEBRIS_RULES,
    authority: 'Your local authority',
    timing: 'While the work goes on',
    papers: ['An estimate of the debris', "The contractor's plan for removing it"],
    inForceFrom: NEW_RULES_BEGAN,
    cases: [applies([isNot('stage', 'operating')]), applies([is('waste', 'construction')])],
    source: SOURCES.cpcb,
    services: ['environmental-consultancy'],
  }),
  obligation('construction-waste-producer', {
    title: 'Construction waste registration and plan',
    topic: 'waste',
    summary:
      "A project with 20,000 sq m or more of built-up area is a 'producer'. It registers, prepares a waste plan and meets recycling targets. Its use of recycled material starts at 5% in 2026-27 and reaches 25% in 2030-31.",
    law: DEBRIS_RULES,
    authority: `${CPCB}; your local authority enforces the plan`,
    form: "Registration on CPCB's portal",
    timing: 'We have not found the dates of its returns. Ask before work starts',
    papers: ['The approved plan, with its built-up area', 'An estimate of the debris, by material'],
    inForceFrom: NEW_RULES_BEGAN,
    cases: [
      applies([largeBuilding, isNot('stage', 'operating')]),
      mayApply(
        [largeBuilding, is('waste', 'construction')],
        'It turns on the size of the work that produces the debris.',
      ),
    ],
    source: SOURCES.cpcb,
    services: ['epr-services'],
  }),
  obligation('bulk-solid-waste', {
    title: 'Registration as a bulk solid waste generator',
    topic: 'waste',
    summary:
      'Any one test makes you a bulk generator: 20,000 sq m of floor area, 40,000 litres of water a day, or 100 kg of solid waste a day. You register with the local body and must process your wet waste. An existing generator may buy certificates in place of processing it.',
    law: 'Solid Waste Management Rules, 2026; for the return, rule 6(h)',
    authority: 'Your local body',
    form: 'Registration on the central portal, https://swm.cpcb.gov.in/',
    papers: [
      'Floor area, and water used in a day',
      'Wet and dry waste in a day, and where each goes',
    ],
    dueDates: [due('Bulk solid waste generator annual return', 30, 6, 'financial-year')],
    onceOperating: true,
    inForceFrom: NEW_RULES_BEGAN,
    cases: [
      applies([largeBuilding], 'We have taken your built-up area as the floor area.'),
      applies([figure('groundwater', 'at-least', 40)]),
      applies([figure('water', 'at-least', 40)]),
      applies([figure('solidWaste', 'at-least', 100)]),
    ],
    source: SOURCES.solidWaste,
    services: ['environmental-consultancy'],
  }),
  obligation('e-waste-bulk-consumer', {
    title: 'Handing over e-waste as a bulk consumer',
    topic: 'waste',
    summary:
      'A business that only uses and discards electronic equipment does not register for EPR. If it uses 1,000 units or more in a financial year, it is a bulk consumer, and must hand that equipment to a registered producer, refurbisher or recycler.',
    law: 'E-Waste (Management) Rules, 2022',
    authority: CPCB,
    timing: 'Whenever equipment is discarded',
    cases: [
      mayApply(
        [is('waste', 'electronic')],
        'It applies if you use 1,000 units or more in a financial year.',
      ),
    ],
    papers: ['A count of the equipment in use', "The recycler's registration and receipts"],
    unconfirmed: 'The figure of 1,000 units comes from one source.',
    source: SOURCES.eWaste,
    services: ['specialized-applications'],
  }),
];
