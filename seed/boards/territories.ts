import { board } from './kit';

export const territories = [
  board('AN', {
    title: 'Andaman and Nicobar Pollution Control Committee',
    shortName: 'ANPCC',
    href: 'http://andssw1.and.nic.in/swc/depts/pcc/',
  }),
  board('CH', {
    title: 'Chandigarh Pollution Control Committee',
    shortName: 'CPCC',
    href: 'https://cpcc.chd.gov.in/',
    portal: ['OCMMS'],
    stateGroundwater: {},
  }),
  board('DN', {
    title: 'Pollution Control Committee, Dadra and Nagar Haveli and Daman and Diu',
    shortName: 'PCC DNH & DD',
    href: 'https://ddd.gov.in/pollution-control-committee/',
    portal: ['OCMMS'],
  }),
  board('DL', {
    title: 'Delhi Pollution Control Committee',
    shortName: 'DPCC',
    href: 'https://dpcc.delhi.gov.in/',
    portal: ['OCMMS', 'https://dpccocmms.nic.in/'],
    categoryList: 'own',
    stateGroundwater: {
      authority: 'District advisory committees and the Delhi Jal Board',
      recalled: true,
    },
    differences:
      "Delhi sorts activities by a list of its own, so CPCB's colour for a trade does not hold here. That list has 725 activities: 79 Red, 299 Orange, 138 Green and 209 White. It has no Blue category, and Red industry is not allowed in Delhi.",
    unconfirmed:
      "The account of Delhi's list is from one source, which found no order adopting CPCB's list of 2025. CPCB's directory gives another website, dpcc.delhigovt.nic.in.",
  }),
  board('JK', {
    title: 'Jammu and Kashmir Pollution Control Committee',
    shortName: 'JKPCC',
    href: 'https://jkpcb.jk.gov.in/',
    portal: ['OCMMS', 'http://jkocmms.nic.in/'],
    stateGroundwater: { authority: 'Jammu and Kashmir Water Resources Regulatory Authority' },
    groundwaterCorroborated: true,
    unconfirmed: "CPCB's directory still calls the Committee a State Board.",
  }),
  board('LA', {
    title: 'Ladakh Pollution Control Committee',
    shortName: 'LPCC',
    href: 'https://ladakh.gov.in/document-category/ladakh-pollution-control-committee/',
    portal: ['OCMMS', 'https://www.ldocmms.nic.in/'],
    stateGroundwater: {},
  }),
  board('LD', {
    title: 'Lakshadweep Pollution Control Committee',
    shortName: 'LPCC',
    href: 'https://lpcc.utl.gov.in/',
    stateGroundwater: {},
  }),
  board('PY', {
    title: 'Puducherry Pollution Control Committee',
    shortName: 'PPCC',
    href: 'https://dste.py.gov.in/ppcc/Index.html',
    portal: ['OCMMS'],
    stateGroundwater: { authority: 'Puducherry Ground Water Authority', recalled: true },
  }),
];
