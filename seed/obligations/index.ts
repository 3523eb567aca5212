import { inOrder } from '../kit/document';
import { clearances } from './clearances';
import { consents, delhiList } from './consents';
import { groundwater, punjabGroundwater } from './groundwater';
import { applies, is, obligation } from './kit';
import { producers } from './producers';
import { SOURCES } from './sources';
import { waste } from './waste';

const brsr = obligation('brsr', {
  title: 'Business Responsibility and Sustainability Report (BRSR)',
  topic: 'reporting',
  summary:
    'The top 1,000 listed companies report on their environmental and social performance. From the 2026-27 financial year, all of them need an outside assessment or assurance of the BRSR Core indicators.',
  law: 'SEBI listing regulations, regulation 34(2)(f)',
  authority: 'Securities and Exchange Board of India (SEBI)',
  form: "BRSR, in SEBI's format",
  timing: "With the company's annual report",
  papers: ['Energy, water and waste figures for the year', 'Workforce and safety figures'],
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
  punjabGroundwater,
  delhiList,
]);
