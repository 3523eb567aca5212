import { inOrder } from '../kit/document';
import { clearances } from './clearances';
import { consents } from './consents';
import { applies, figure, is, isNot, obligation } from './kit';
import { producers } from './producers';
import { SOURCES } from './sources';
import { waste } from './waste';

const groundwater = obligation('groundwater-noc', {
  title: 'Groundwater no-objection certificate (NOC)',
  topic: 'water',
  summary:
    "Industries, infrastructure projects and housing societies that draw groundwater need permission, whether they are new or existing. The exemption below 10 KLD is only for micro and small enterprises. An industry's certificate lasts three years, or two in an over-exploited area.",
  law: 'Groundwater extraction guidelines, S.O. 3289(E) of 24 September 2020',
  authority:
    "Central Ground Water Authority (CGWA), or your state's own authority where it has one",
  form: 'Application on the Bhu-Neer portal',
  timing: 'Before you draw groundwater, and again before the certificate expires',
  cases: [
    applies([figure('groundwater', 'at-least', 10)]),
    applies(
      [figure('groundwater', 'more-than', 0), isNot('size', 'micro', 'small')],
      'The exemption below 10 KLD is only for micro and small enterprises.',
    ),
  ],
  caution:
    'Micro and small enterprises that draw less than 10 KLD are exempt under the national guidelines. Some states, Punjab and Haryana among them, have their own rules.',
  unconfirmed:
    'Later exemptions are reported for drinking and domestic use alone up to 5 KLD, and for housing societies up to 20 KLD. We also understand that a water audit is needed above 100 KLD, and that renewal is applied for 90 days ahead.',
  source: SOURCES.groundwater,
  services: ['water-management'],
});

const brsr = obligation('brsr', {
  title: 'Business Responsibility and Sustainability Report (BRSR)',
  topic: 'reporting',
  summary:
    'The top 1,000 listed companies report on their environmental and social performance. From the 2026-27 financial year, all of them need an outside assessment or assurance of the BRSR Core indicators.',
  law: 'SEBI listing regulations, regulation 34(2)(f)',
  authority: 'Securities and Exchange Board of India (SEBI)',
  form: "BRSR, in SEBI's format",
  timing: "With the company's annual report",
  cases: [applies([is('listed', 'yes')])],
  caution: 'A listed customer or a lender may still ask you for the same figures.',
  source: SOURCES.brsr,
  services: ['esg'],
});

export const obligations = inOrder([
  ...clearances,
  ...consents,
  groundwater,
  ...waste,
  ...producers,
  brsr,
]);
