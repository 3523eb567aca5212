import { applies, due, figure, is, isNot, mayApply, obligation } from './kit';
import { SOURCES } from './sources';

const SEIAA = 'State Environment Impact Assessment Authority (SEIAA)';
const AREA_IS_ONE_TEST =
  'Area is only one of the tests. Another item of the schedule can require a clearance for a site of any size.';

const SINCE_2026 =
  'One source each reports that the Supreme Court (Vanashakti, 2026 INSC 761, 29 July 2026) ended the 2021 route to a clearance after the event, and that a standing authority, SAEIA, decides where a SEIAA is not working.';

const withinItem8a = [
  figure('builtUp', 'at-least', 20_000),
  figure('builtUp', 'less-than', 150_000),
];

const clearance = {
  topic: 'clearance' as const,
  isClearance: true,
  timing: 'Before construction or expansion starts',
  ifOperating: 'It was needed before construction. If the site has none, take advice now',
  papers: [
    'Land papers and the conceptual plan',
    'An area statement, floor by floor',
    'Expected water, sewage, waste and power',
  ],
  source: SOURCES.parivesh,
  services: ['environmental-clearance'],
};

export const clearances = [
  obligation('ec-8a', {
    ...clearance,
    title: 'Environmental Clearance for a building, item 8(a)',
    summary:
      'A project with 20,000 sq m or more of built-up area needs a clearance before work starts. Since August 2025 that includes industrial sheds, schools, colleges and hostels. For a township of that size, the land area decides only between items 8(a) and 8(b). If you hold a clearance already, check that it covers the whole area.',
    law: 'EIA Notification, 2006, Schedule, item 8(a)',
    authority: SEIAA,
    form: 'Form 1, Form 1A and a conceptual plan, on PARIVESH',
    cases: [
      applies([...withinItem8a, isNot('site', 'township')]),
      applies([...withinItem8a, is('site', 'township'), figure('land', 'less-than', 50)]),
    ],
    caution: `${AREA_IS_ONE_TEST} A larger project or township comes under item 8(b).`,
    unconfirmed: `We count basements and service areas as built-up area, and put exactly 1,50,000 sq m under item 8(b). Neither point has been checked against the Gazette's table. ${SINCE_2026}`,
  }),
  obligation('ec-8b', {
    ...clearance,
    title: 'Environmental Clearance for a township or large project, item 8(b)',
    summary:
      'A township or area development of 50 hectares or more, or a project with 1,50,000 sq m or more of built-up area, needs a clearance before work starts. The state authority decides it, not the Ministry.',
    law: 'EIA Notification, 2006, Schedule, item 8(b)',
    authority: SEIAA,
    form: 'Form 1, Form 1A and a conceptual plan, on PARIVESH',
    cases: [
      applies([figure('builtUp', 'at-least', 150_000)]),
      applies([is('site', 'township'), figure('land', 'at-least', 50)]),
    ],
    caution: AREA_IS_ONE_TEST,
    unconfirmed: `We understand that it needs an impact assessment report, but no public hearing. ${SINCE_2026}`,
  }),
  obligation('ec-scheduled-activity', {
    ...clearance,
    title: 'Environmental Clearance for a scheduled activity',
    summary:
      'Some activities need a clearance because of what they do, however small their buildings. Each has its own limits in the schedule, which this checker does not test.',
    law: 'EIA Notification, 2006, Schedule',
    authority:
      'The Ministry for Category A projects, and the state authority (SEIAA) for Category B',
    form: 'Application on PARIVESH',
    papers: [
      'Land papers and a site plan',
      'Each product with its capacity',
      'Expected water, waste and power',
    ],
    unconfirmed: SINCE_2026,
    cases: [
      mayApply(
        [is('site', 'industry'), is('scheduled', 'yes')],
        'Whether it needs a clearance turns on the limits for that activity.',
      ),
    ],
    caution:
      'The schedule is long and is often amended. Have your activity screened against it before you build.',
  }),
  obligation('ec-half-yearly', {
    title: 'Half-yearly clearance compliance report',
    topic: 'clearance',
    summary:
      'Every holder of an Environmental Clearance reports by 1 June and 1 December on each of its conditions, with laboratory results. The reports are public.',
    law: 'EIA Notification, 2006, paragraph 10',
    authority: "The authority that gave the clearance, and the Ministry's regional office",
    form: 'A report on each condition in turn',
    dueDates: [
      due('Half-yearly clearance compliance report', 1, 6, 'half-year'),
      due('Half-yearly clearance compliance report', 1, 12, 'half-year'),
    ],
    papers: ['The clearance letter with its conditions', 'Laboratory results for the half-year'],
    cases: [
      applies([is('ec', 'yes')]),
      {
        ...applies([is('clearanceDue', 'yes'), isNot('stage', 'operating')]),
        starts: 'Reports start once the clearance is granted',
      },
      mayApply(
        [is('clearanceDue', 'yes')],
        'The reports are due from whenever a clearance is granted.',
      ),
    ],
    caution: 'The reports start as soon as a clearance is granted.',
    unconfirmed: 'We understand that the report is now filed on PARIVESH.',
    source: SOURCES.parivesh,
    services: ['environmental-clearance', 'annual-returns'],
  }),
];
