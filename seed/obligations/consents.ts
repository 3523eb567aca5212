import { applies, BOARD, due, is, isNot, mayApply, obligation } from './kit';
import { SOURCES } from './sources';

const CONSENT_LAW = 'Water Act, 1974, section 25; Air Act, 1981, section 21';
const needsConsent = isNot('category', 'white');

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
    cases: [
      applies(
        [isNot('stage', 'operating'), needsConsent, is('ec', 'no')],
        'If the project obtains an Environmental Clearance, that takes the place of a separate CTE.',
      ),
      mayApply(
        [is('stage', 'expanding'), needsConsent, is('ec', 'yes')],
        'A clearance takes the place of a CTE only for the work that it covers. Check that yours covers the expansion.',
      ),
    ],
    caution:
      "Ask your Board before you change product, capacity or fuel. A project that holds an Environmental Clearance needs no separate CTE, but still pays the Board's fee. States may differ in how far they have adopted these exemptions.",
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
    cases: [applies([needsConsent])],
    caution:
      'Capacity and fuel can move a unit out of the White category, and states may differ in how far they have adopted the exemption.',
    unconfirmed:
      'Where a state takes one fee for a set number of years, we understand that it is paid again when they end.',
    source: SOURCES.consent,
    services: ['consent-management'],
  }),
  obligation('white-category-intimation', {
    title: 'Written notice to the Board by a White unit',
    topic: 'consent',
    summary:
      'A unit in a sector on the White list is exempt from both consents, but must tell the Board about itself in writing. Check your exact activity against the current list, which grew to 86 sectors in October 2025.',
    law: 'Exemptions under the Water Act and the Air Act, notified on 12 November 2024',
    authority: BOARD,
    form: 'A notice in writing',
    timing: 'No fixed date. Give it before you rely on the exemption',
    cases: [applies([is('category', 'white')])],
    source: SOURCES.ministry,
    services: ['consent-management'],
  }),
  obligation('form-v', {
    title: 'Environmental Statement (Form V)',
    topic: 'reporting',
    summary:
      'A yearly account of the water and raw material that the site used, and the pollutants and waste that it produced. Anyone who needs a consent or a hazardous waste authorization files it, even if they also file half-yearly clearance reports.',
    law: 'Environment (Protection) Rules, 1986, rule 14',
    authority: BOARD,
    form: 'Form V',
    dueDates: [due('Environmental Statement (Form V)', 30, 9, 'financial-year')],
    onceOperating: true,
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
