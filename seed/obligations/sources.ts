import { link } from '../kit/parts';

/** The regulators' own pages, shared by the obligations and the articles. */
export const SOURCES = {
  consent: link(
    'Press Information Bureau, on the amended consent guidelines',
    'https://pib.gov.in/PressReleasePage.aspx?PRID=2219415',
  ),
  cpcb: link('Central Pollution Control Board', 'https://cpcb.gov.in/'),
  exemptions: link(
    "CPCB's copy of the schedule of exempt activities",
    'https://cpcb.gov.in/uploads/White_category_exemption_airact.pdf',
  ),
  ministry: link('Ministry of Environment, Forest and Climate Change', 'https://moef.gov.in/'),
  parivesh: link("PARIVESH, the Ministry's clearance portal", 'https://parivesh.nic.in/'),
  hazardous: link('CPCB, hazardous waste rules', 'https://cpcb.gov.in/rules/'),
  biomedical: link('CPCB, bio-medical waste rules', 'https://cpcb.gov.in/rules-3/'),
  solidWaste: link(
    'Press Information Bureau, on the Solid Waste Management Rules, 2026',
    'https://pib.gov.in/PressReleasePage.aspx?PRID=2219676',
  ),
  plastic: link("CPCB's EPR portal", 'https://epr.cpcb.gov.in/'),
  eWaste: link("CPCB's EPR portal for e-waste", 'https://eprewaste.cpcb.gov.in/'),
  batteries: link("CPCB's EPR portal for batteries", 'https://eprbattery.cpcb.gov.in/'),
  tyres: link("CPCB's EPR portal for tyres", 'https://eprtyres.cpcb.gov.in/'),
  usedOil: link("CPCB's EPR portal for used oil", 'https://eprusedoil.cpcb.gov.in/'),
  groundwater: link(
    "Bhu-Neer, the Central Ground Water Authority's portal",
    'https://cgwa-bhuneer.mowr.gov.in/',
  ),
  brsr: link(
    "SEBI's circular of 28 March 2025",
    'https://www.sebi.gov.in/legal/circulars/mar-2025/measures-to-facilitate-ease-of-doing-business-with-respect-to-framework-for-assurance-or-assessment-esg-disclosures-for-value-chain-and-introduction-of-voluntary-disclosure-on-green-credits_93102.html',
  ),
};
