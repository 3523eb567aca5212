import { link, reference } from '../kit/parts';
import { applies, figure, HOLD_IT_ALREADY, is, isNot, mayApply, obligation } from './kit';
import { SOURCES } from './sources';

const notSmall = isNot('size', 'micro', 'small');
const ONLY_SMALL = 'The exemption below 10 KLD is only for micro and small enterprises.';

const permission = {
  topic: 'water' as const,
  ifOperating: HOLD_IT_ALREADY,
  papers: [
    'The place, depth and pump of each borewell',
    'Meter readings or a water balance',
    'Any earlier permission',
  ],
  services: ['water-management'],
};

export const groundwater = obligation('groundwater-noc', {
  ...permission,
  title: 'Groundwater no-objection certificate (NOC)',
  summary:
    "Industries, infrastructure projects and housing societies that draw groundwater need permission, whether they are new or existing. Micro and small enterprises are exempt below 10 KLD, and so is drinking and domestic use alone up to 5 KLD. An industry's certificate lasts three years, or two in an over-exploited area. These limits, and the Bhu-Neer portal, hold only in the 19 states and territories where CGWA regulates.",
  law: 'Groundwater extraction guidelines, S.O. 3289(E) of 24 September 2020',
  authority:
    "Central Ground Water Authority (CGWA), or your state's own authority where it has one",
  form: 'Application on the Bhu-Neer portal',
  timing: 'Before you draw groundwater. Apply to renew 90 days before it expires',
  onlyUnderCgwa: true,
  cases: [
    applies([figure('groundwater', 'at-least', 10)]),
    applies(
      [figure('groundwater', 'more-than', 0), notSmall, is('domesticOnly', 'no')],
      `${ONLY_SMALL} Drinking and domestic use alone is exempt up to 5 KLD.`,
    ),
    applies([figure('groundwater', 'more-than', 5), notSmall], ONLY_SMALL),
  ],
  caution:
    'Micro and small enterprises that draw less than 10 KLD are exempt under the national guidelines, as is drinking and domestic use alone up to 5 KLD. A state that regulates groundwater itself has its own limits.',
  unconfirmed:
    'An exemption is reported for housing societies up to 20 KLD. We also understand that a water audit is needed above 100 KLD.',
  source: SOURCES.groundwater,
});

export const punjabGroundwater = obligation('punjab-groundwater', {
  ...permission,
  title: 'Permission to draw groundwater in Punjab',
  summary:
    'Punjab regulates groundwater itself. Any user who draws less than 300 cubic metres a month is exempt, whatever the size of the business. From that amount, its permission is needed.',
  law: "Punjab's own directions on groundwater extraction",
  authority: 'Punjab Water Regulation and Development Authority (PWRDA)',
  timing: 'Before you draw 300 cubic metres in a month',
  states: ['PB'],
  replaces: { ...reference(groundwater._id), _weak: true },
  cases: [
    applies(
      [figure('groundwater', 'at-least', 10)],
      'Drawn every day, that is 300 cubic metres or more in a month.',
    ),
    mayApply(
      [figure('groundwater', 'at-least', 9.68)],
      'Drawn every day, that reaches 300 cubic metres in a long month.',
    ),
  ],
  caution:
    "Punjab exempts any user below 300 cubic metres a month. The limit is monthly, so check your busiest month's total.",
  unconfirmed:
    "The limit comes from a newspaper's report. We have not read the directions, or found their forms, charges or dates.",
  source: link(
    'The Tribune, on the charges for groundwater',
    'https://www.tribuneindia.com/news/punjab/come-feb-1-pay-for-groundwater-use-474452',
  ),
});
