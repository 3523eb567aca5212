import { link } from '../kit/parts';
import { applies, BOARD, due, HOLD_IT_ALREADY, is, isNot, mayApply, obligation } from './kit';
import { SOURCES } from './sources';

const EXEMPT_SCHEDULE = 'G.S.R. 598(E) and 599(E) of 8 July 2026';
const CONSENT_LAW = `Water Act, 1974, section 25; Air Act, 1981, section 21. Exemptions: ${EXEMPT_SCHEDULE}`;
const needsConsent = is('exempt', 'no');

export const consents = [
  obligation('consent-to-establish', {
    title: 'Consent to Establish (CTE)',
    topic: 'consent',
    summary:
      "The Board's permission to set up or enlarge a site that will release sewage, effluent or emissions. It lasts five years, and up to two more on request. A micro or small unit in a notified industrial estate is deemed to have it on filing a self-certified Form I.",
    law: CONSENT_LAW,
    authority: BOARD,
    form: 'Form I',
    timing: 'Before you start to set up or expand',
    papers: [
      'Land papers and the land-use approval',
      'A site plan and a process flow diagram',
      'A certificate of capital investment',
    ],
    cases: [
      applies(
        [isNot('stage', 'operating'), needsConsent, is('ec', 'no'), is('clearanceDue', 'no')],
        'If the project obtains an Environmental Clearance, that takes the place of a separate CTE.',
      ),
      mayApply(
        [is('stage', 'expanding'), needsConsent, is('ec', 'yes')],
        'A clearance takes the place of a CTE only for the work that it covers. Check that yours covers the expansion.',
      ),
      mayApply(
        [is('stage', 'expanding'), needsConsent, is('clearanceDue', 'yes')],
        'A clearance takes the place of a CTE only for the work that it covers. Have the expansion included in it.',
      ),
    ],
    caution:
      "A project that obtains an Environmental Clearance needs no separate CTE, but still pays the Board's fee. Ask your Board before you change product, capacity or fuel. States may differ in how far they have adopted these exemptions.",
    source: SOURCES.consent,
    services: ['consent-management'],
  }),
  obligation('consent-to-operate', {
    title: 'Consent to Operate (CTO)',
    topic: 'consent',
    summary:
      "The Board's permission to run the site. Under the national guidelines as amended in January 2026, it lasts until it is cancelled. If yours has a printed expiry date, treat that date as binding until your Board tells you otherwise in writing.",
    law: CONSENT_LAW,
    authority: BOARD,
    form: 'Form II',
    timing: 'Before operations begin',
    ifOperating: HOLD_IT_ALREADY,
    papers: [
      'Any earlier consent, with its conditions',
      'What you make or do, with fuel and water use',
      'A certificate of capital investment',
    ],
    cases: [applies([needsConsent])],
    caution:
      'Capacity and fuel can move a unit out of the exempt schedule, and states may differ in how far they have adopted the exemption.',
    unconfirmed:
      'Where a state takes one fee for a set number of years, we understand that it is paid again when they end.',
    source: SOURCES.consent,
    services: ['consent-management'],
  }),
  obligation('white-category-intimation', {
    title: 'Written notice to the Board by a White unit',
    topic: 'consent',
    summary:
      'A unit whose activity is in the exempt schedule needs neither consent, but must tell the Board about itself in writing. The schedule of July 2026 has 87 entries, nearly all of them White. Check your exact activity against it.',
    law: `Exemptions under the Water Act and the Air Act: ${EXEMPT_SCHEDULE}`,
    authority: BOARD,
    form: 'A notice in writing',
    timing: 'No fixed date. Give it before you rely on the exemption',
    papers: ['Your address, products and process', 'Your entry in the exempt schedule'],
    cases: [applies([is('exempt', 'yes')])],
    source: SOURCES.exemptions,
    services: ['consent-management'],
  }),
  obligation('form-v', {
    title: 'Environmental Statement (Form V)',
    topic: 'reporting',
    summary:
      'A yearly account of the water and raw material that the site used, and the pollutants and waste that it produced. Anyone who needs a consent or a hazardous waste authorization files it, even if they also file half-yearly clearance reports.',
    law: `Environment (Protection) Rules, 1986, rule 14. Exemptions from consent: ${EXEMPT_SCHEDULE}`,
    authority: BOARD,
    form: 'Form V',
    dueDates: [due('Environmental Statement (Form V)', 30, 9, 'financial-year')],
    onceOperating: true,
    papers: [
      "The year's water and raw material",
      'Effluent and stack test reports',
      'Waste records',
    ],
    cases: [
      applies([needsConsent], 'A site that needs a consent also files this statement.'),
      applies(
        [is('waste', 'hazardous')],
        'A site that needs a hazardous waste authorization also files this statement.',
      ),
    ],
    source: SOURCES.cpcb,
    services: ['annual-returns', 'consent-management'],
  }),
];

export const delhiList = obligation('delhi-category-list', {
  title: "Your category on Delhi's own list",
  topic: 'consent',
  summary:
    "Delhi sorts 725 activities into Red, Orange, Green and White by a list of its own, so CPCB's colour does not settle yours. Red industry is not permitted in Delhi.",
  law: "The Delhi Pollution Control Committee's own classification",
  authority: 'Delhi Pollution Control Committee',
  timing: 'Look up your activity before you apply for anything. Red industry is not permitted',
  papers: ['Your products and each step of the process', 'Any consent that you hold'],
  states: ['DL'],
  cases: [
    applies(
      [is('site', 'industry', 'building', 'township', 'healthcare')],
      'Every site in Delhi is classed by this list.',
    ),
  ],
  unconfirmed:
    "We have not read the list itself, and found no order that adopts CPCB's list of 2025 in Delhi.",
  source: link('Delhi Pollution Control Committee', 'https://dpcc.delhi.gov.in/'),
  services: ['consent-management'],
});
