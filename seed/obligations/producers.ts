import {
  applies,
  BOARD,
  CPCB,
  due,
  HAZARDOUS_RULES,
  is,
  isNot,
  mayApply,
  obligation,
  quarterly,
  unconfirmed,
} from './kit';
import { SOURCES } from './sources';

const epr = {
  topic: 'epr' as const,
  authority: CPCB,
  form: "Registration and returns on CPCB's portal",
  timing: 'Register before you trade',
  ifOperating: 'You should be registered already. If you are not, register now',
  onceOperating: true,
  papers: ['PAN, GST and any import code', 'Quantities by year and by kind'],
  services: ['epr-services'],
};

const plastic = {
  ...epr,
  law: 'Plastic Waste Management Rules, 2016, Schedule II',
  source: SOURCES.plastic,
  services: ['plastic-waste-management', 'epr-services'],
};

const VEHICLE_RULES = 'End-of-Life Vehicles Rules, 2025';

/** Extended producer responsibility, one stream each. */
export const producers = [
  obligation('epr-plastic', {
    ...plastic,
    title: 'EPR for plastic packaging',
    summary:
      'Producers, importers and brand owners register before they trade, meet recycling and recycled-content targets, and file a yearly return. Importing goods that arrive wrapped in plastic counts.',
    authority: `Your Board if you trade in one or two states; otherwise the ${CPCB}`,
    dueDates: [due('Plastic packaging EPR annual return', 30, 6, 'financial-year')],
    cases: [
      applies([is('sells', 'plastic'), isNot('size', 'micro', 'small')]),
      applies([is('sells', 'plastic'), is('plasticRole', 'producer')]),
    ],
    caution:
      'Micro and small brand owners are excused. We know of nothing that excuses a small producer or importer from registering.',
  }),
  obligation('epr-plastic-processor', {
    ...plastic,
    title: 'Registration as a plastic waste processor',
    summary:
      'Those who recycle or otherwise process plastic waste register on the EPR portal before they trade, and report what they processed.',
    dueDates: [unconfirmed(due('Plastic waste processor annual return', 30, 4, 'financial-year'))],
    cases: [applies([is('sells', 'recycled-plastic')])],
    unconfirmed: 'The date of the annual return has not been checked against the Rules.',
  }),
  obligation('epr-e-waste', {
    ...epr,
    title: 'EPR for e-waste',
    summary:
      'Manufacturers, producers, refurbishers and recyclers of the equipment in Schedule I register before they trade, and file quarterly and annual returns. The old Form 3, due on 30 June, went with the 2016 rules.',
    law: 'E-Waste (Management) Rules, 2022, rule 4',
    dueDates: [
      ...quarterly('E-waste quarterly return'),
      due('E-waste annual return', 30, 4, 'financial-year'),
    ],
    cases: [applies([is('sells', 'electronics'), isNot('size', 'micro')])],
    caution:
      'Micro enterprises are outside these rules. A battery inside the equipment comes under the battery rules.',
    unconfirmed: "We understand that a producer's registration lasts five years.",
    source: SOURCES.eWaste,
    services: ['epr-services', 'specialized-applications'],
  }),
  obligation('epr-batteries', {
    ...epr,
    title: 'EPR for batteries',
    summary:
      'Makers, importers and own-brand sellers of batteries, or of equipment with a battery inside, register before they trade and file a yearly return.',
    law: 'Battery Waste Management Rules, 2022, rule 4',
    form: "Battery waste Form 1(A) to register, on CPCB's portal",
    dueDates: [due('Battery EPR annual return', 30, 6, 'financial-year')],
    cases: [applies([is('sells', 'batteries')])],
    caution: 'Selling or importing equipment with a battery inside counts.',
    unconfirmed:
      'We understand that the return is in Form 3, and that registration lasts until it is cancelled.',
    source: SOURCES.batteries,
  }),
  obligation('epr-tyres', {
    ...epr,
    title: 'EPR for tyres',
    summary:
      'Makers, importers and own-brand sellers of tyres, importers of vehicles or waste tyres, recyclers and retreaders register before they trade, and file quarterly and annual returns.',
    law: `${HAZARDOUS_RULES}, Schedule IX`,
    dueDates: [
      due('Tyre EPR annual return', 30, 4, 'financial-year'),
      ...quarterly('Tyre EPR quarterly return').map(unconfirmed),
    ],
    cases: [
      applies([is('sells', 'tyres')]),
      mayApply([is('sells', 'vehicles')], 'It applies if you import the vehicles or their tyres.'),
    ],
    unconfirmed: 'The dates of the quarterly returns have not been checked against the Rules.',
    source: SOURCES.tyres,
  }),
  obligation('epr-used-oil', {
    ...epr,
    title: 'EPR for used oil',
    summary:
      'Sellers and importers of base or lubricating oil, and those who import, collect or recycle used oil, register before they trade and file a yearly return.',
    law: `${HAZARDOUS_RULES}, Chapter VII`,
    inForceFrom: '2024-04-01',
    dueDates: [unconfirmed(due('Used oil EPR annual return', 30, 6, 'financial-year'))],
    cases: [applies([is('sells', 'oil')])],
    caution:
      'A plant that only generates used oil does not register for EPR, but the hazardous waste rules apply to it.',
    unconfirmed: 'The date of the annual return has not been checked against the Rules.',
    source: SOURCES.usedOil,
  }),
  obligation('epr-non-ferrous-metals', {
    ...epr,
    title: 'EPR for non-ferrous metals',
    summary:
      'Producers and makers of listed aluminium, copper and zinc products, and their collectors, refurbishers and recyclers, register before they trade.',
    law: `${HAZARDOUS_RULES}, Chapter VIII`,
    inForceFrom: '2026-04-01',
    timing: 'Returns are half-yearly and annual. We have not confirmed their dates',
    unconfirmed:
      'One source reports that the first half-yearly return fell due on 31 October 2026.',
    cases: [
      mayApply(
        [is('sells', 'metals')],
        'It applies if your products are among those listed in the Rules.',
      ),
    ],
    source: SOURCES.cpcb,
  }),
  obligation('epr-vehicles', {
    ...epr,
    title: 'EPR for end-of-life vehicles',
    summary:
      "Vehicle producers register before they trade, answer for the scrapping of old vehicles, declare each year's obligation, and file a yearly return.",
    law: VEHICLE_RULES,
    form: "End-of-life vehicles Form 1, on CPCB's portal",
    dueDates: [
      due('End-of-life vehicles annual return', 30, 6, 'financial-year'),
      due("End-of-life vehicles declaration of the year's obligation", 30, 4),
    ],
    cases: [applies([is('sells', 'vehicles')])],
    source: SOURCES.cpcb,
  }),
  obligation('vehicle-fleet', {
    topic: 'epr',
    title: 'End-of-life duties for a large fleet',
    summary:
      'An owner of more than 100 vehicles comes under the rules for end-of-life vehicles, and files a yearly return with the Board.',
    law: VEHICLE_RULES,
    authority: BOARD,
    form: 'End-of-life vehicles Form 2',
    papers: ['A list of your vehicles, with their ages', 'Certificates for those scrapped'],
    dueDates: [
      unconfirmed(due('End-of-life vehicles fleet return (Form 2)', 30, 6, 'financial-year')),
    ],
    onceOperating: true,
    unconfirmed: 'The date of the return comes from one source.',
    services: ['epr-services'],
    cases: [applies([is('waste', 'vehicles')])],
    source: SOURCES.cpcb,
  }),
];
