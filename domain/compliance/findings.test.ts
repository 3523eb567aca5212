import { describe, expect, test } from 'vitest';
import { checkIn, SEEDED_LAW, TODAY, verdictsIn } from '../../tests/support/obligations';
import type { Check } from './check';
import { findingsOf, withOneClearance, type Finding } from './findings';
import { bestQuestion } from './best-question';
import { grouped, ownFilings, thingsToDo } from './priorities';

const found = (check: Check) => withOneClearance(findingsOf(check), check.answers);
const slugs = (findings: Finding[]) => findings.map(({ rule }) => rule.slug);
const filed = (check: Check) => [
  ...new Set(ownFilings(found(check), check).map(({ obligation }) => obligation.slug)),
];

describe('a clearance', () => {
  test('certainly applies to a large township, though its item is open', () => {
    const query = 'site=township&builtUp=2.5 lakh sq ft&land=unsure';
    const check = checkIn(query);
    const groups = grouped(found(check), check);
    expect(slugs(groups.applies)[0]).toBe('ec-8a-or-ec-8b');
    expect(slugs(groups['may-apply']).filter((slug) => slug.startsWith('ec-8'))).toEqual([]);
    expect(verdictsIn(query)).toMatchObject({ 'ec-8a': 'may-apply', 'ec-8a-or-ec-8b': 'applies' });
  });

  test.each(['builtUp=5000 sqm&land=unsure', 'builtUp=2.5 lakh sq ft&land=3 ha', 'builtUp=unsure'])(
    'is not joined into one for a township with %s',
    (query) => expect(verdictsIn(`site=township&${query}`)).not.toHaveProperty('ec-8a-or-ec-8b'),
  );

  test.each([
    ['stage=planned&builtUp=30000 sqm', 'not-indicated', 'applies'],
    ['stage=expanding&builtUp=30000 sqm', 'may-apply', 'applies'],
    ['stage=operating&builtUp=30000 sqm', 'not-indicated', 'may-apply'],
    ['stage=planned&builtUp=3000 sqm', 'applies', 'not-indicated'],
  ])('for a building with %s leaves the CTE %s, and its report %s', (query, cte, report) => {
    const address = `site=building&category=orange&ec=no&${query}`;
    expect(verdictsIn(address)).toMatchObject({
      'consent-to-establish': cte,
      'ec-half-yearly': report,
    });
  });

  test('has no report dates until it is granted', () => {
    const planned = 'site=building&stage=planned&builtUp=30000 sqm';
    expect(filed(checkIn(`${planned}&ec=no`))).toEqual([]);
    expect(filed(checkIn(`${planned}&ec=yes`))).toEqual(['ec-half-yearly']);
  });
});

test('a site that does not yet exist is given no return to file', () => {
  const everything =
    'site=industry&category=red&size=large&ec=no&waste=hazardous,biomedical,vehicles&sells=plastic,electronics,batteries,tyres,oil,vehicles,recycled-plastic&water=90';
  expect(filed(checkIn(`${everything}&stage=operating`))).toContain('epr-e-waste');
  expect(filed(checkIn(`${everything}&stage=planned`))).toEqual([]);
  expect(filed(checkIn(`${everything}&stage=building`))).toEqual([]);
});

test('a rule is coming, and no thing to do, until the day that it is in force', () => {
  const rules = SEEDED_LAW.rules
    .filter(({ slug }) => slug === 'brsr')
    .map((rule) => ({ ...rule, inForceFrom: '2029-04-01' }));
  const law = { ...SEEDED_LAW, rules };
  const before = checkIn('listed=yes', law, '2029-03-31');
  expect(grouped(found(before), before)).toMatchObject({ applies: [], coming: [{}] });
  expect(thingsToDo(found(before), before)).toEqual([]);
  expect(verdictsIn('listed=yes', law, '2029-03-31')).toEqual({ brsr: 'may-apply' });
  expect(verdictsIn('listed=no', law, '2029-03-31')).toEqual({ brsr: 'not-indicated' });
  expect(verdictsIn('listed=yes', law, '2029-04-01')).toEqual({ brsr: 'applies' });
});

test.each([
  [
    'sector=I-178.1&state=TG&stage=operating',
    TODAY,
    ['consent-to-operate', 'form-v', 'hazardous-authorization'],
  ],
  [
    'site=industry&stage=operating&category=unsure&waste=hazardous',
    TODAY,
    ['consent-to-operate', 'hazardous-authorization', 'hazardous-form-4'],
  ],
  [
    'site=industry&stage=operating&category=red&waste=hazardous',
    '2027-06-15',
    ['consent-to-operate', 'hazardous-form-4', 'hazardous-authorization'],
  ],
  [
    'sector=I-178.1&stage=planned&ec=no&builtUp=900 sqm',
    TODAY,
    ['consent-to-establish', 'consent-to-operate'],
  ],
  ['site=building&stage=planned&category=orange&ec=no&builtUp=30000 sqm', TODAY, ['ec-8a']],
  [
    'site=building&stage=operating&category=orange&ec=yes&builtUp=30000 sqm',
    TODAY,
    ['consent-to-operate'],
  ],
  ['sector=I-178.1&state=TG&stage=planned', TODAY, ['consent-to-establish', 'consent-to-operate']],
  ['sector=I-178.1&state=TG&stage=expanding', TODAY, ['consent-to-establish']],
  ['sector=I-154&state=GJ&stage=planned', TODAY, ['ec-scheduled-activity', 'consent-to-establish']],
  ['sector=III-10.1&state=MH&stage=planned', TODAY, ['ec-8a-or-ec-8b']],
  [
    'sector=I-178.1&state=TG&stage=operating&groundwater=20',
    TODAY,
    ['consent-to-operate', 'groundwater-noc'],
  ],
  ['sector=I-178.1&state=DL&stage=operating', TODAY, ['delhi-category-list', 'consent-to-operate']],
])('given %s on %s, the first things to do are %j', (query, today, first) => {
  const check = checkIn(query, SEEDED_LAW, today);
  expect(slugs(thingsToDo(found(check), check)).slice(0, first.length)).toEqual(first);
});

test('nothing is a thing to do, or a date to keep, unless an answer or the trade points to it', () => {
  const restaurant = checkIn('sector=EX-85&state=MH&stage=operating&size=micro');
  expect(slugs(thingsToDo(found(restaurant), restaurant))).toEqual(['white-category-intimation']);
  const recycler = checkIn('sector=I-150.1&state=GJ&stage=operating');
  expect(slugs(thingsToDo(found(recycler), recycler))).toContain('epr-e-waste');
  expect(filed(checkIn('sector=I-178.1&state=TG&stage=operating'))).toEqual([
    'hazardous-form-4',
    'form-v',
  ]);
});

const SETTLED =
  'stage=operating&size=small&builtUp=900 sqm&ec=no&scheduled=no&groundwater=0&water=1&solidWaste=1';

test.each([
  [`sector=I-178.1&${SETTLED}&waste=none`, { asked: 'sells', settles: 8 }],
  [
    `sector=unlisted&site=industry&${SETTLED}&waste=none&sells=none`,
    { asked: 'category', settles: 3 },
  ],
  [`sector=I-178.3,I-178.4&${SETTLED}&waste=none&sells=none`, { asked: 'sector', settles: 3 }],
  [`sector=I-178.1&${SETTLED}&waste=electronic&sells=none`, undefined],
  [`sector=I-178.1&category=white&${SETTLED}&waste=none&sells=none`, undefined],
])('the answer that would settle most (%#)', (query, best) => {
  const check = checkIn(query);
  expect(bestQuestion(grouped(found(check), check)['may-apply'], check)).toEqual(best);
});
