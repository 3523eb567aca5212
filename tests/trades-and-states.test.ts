import { afterAll, beforeAll, expect, test } from 'vitest';
import { reading } from './support/reading';
import { startSite, type RunningSite } from './support/site';

let site: RunningSite;

beforeAll(async () => {
  site = await startSite();
});
afterAll(() => site.remove());

const { get, read, main, events } = reading(() => site.url);
const json = async (path: string) => (await get(`/compliance-check/${path}`)).json();

test('a trade and a state give the category, which is null when unknown', async () => {
  expect((await json('result.json?sector=I-178.1&state=TG')).category).toBe('red');
  expect((await json('result.json?sector=I-178.1&state=DL')).category).toBeNull();
  expect((await json('result.json?sector=nothing')).error).toMatch(/^sector: 'NOTHING' is not/);
});

test("a look-up lists each trade's variants together, the best first", async () => {
  const { sectors } = await json('sectors.json?q=dyeing');
  expect(sectors[0]).toEqual({
    id: 'I-178.1',
    name: expect.stringMatching(/dyeing/i),
    category: 'red',
  });
  expect(sectors.slice(0, 4).map(({ id }: { id: string }) => id.split('.')[0])).toEqual(
    Array(4).fill('I-178'),
  );
  expect(await json('sectors.json')).toEqual({ sectors: [] });
  expect((await json(`sectors.json?q=${'a'.repeat(201)}`)).error).toMatch(/^q: .*200 characters/);
  expect(await read('/compliance-check/trade?q=%22%3E%3Cimg+src%3Dx%3E')).not.toContain(
    '<img src=x',
  );
});

test.each([
  ['sector=I-178.1&category=orange', /Orange.*CPCB’s list says Red, at entry I-178\.1/],
  ['sector=I-178.1,I-178.2', /Red or Orange.*Choose the kind/],
  ['sector=EX-67&category=orange', /Our reading of the exempt schedule says White/],
  ['sector=III-10.2&builtUp=30000 sqm', /Orange.*does not fit CPCB’s entry III-10\.2/],
  ['sector=I-145.2', /No consent is needed if yours is really: <a[^>]*>Small rice hullers/],
  ['sector=unlisted', /Not known yet.*is not White for that reason/],
  ['sector=I-35', /Green.*has it at number 61.*<strong>[^<]*schedule/],
  ['sector=I-2&state=HR', /Haryana adds sectors of its own/],
  ['sector=I-2&state=TG', /We do not have its rule/],
  [
    'site=industry&stage=operating',
    /What to do next.*?Consent to Operate.*?unless your activity.*?hold it already/,
  ],
])('the result for %s says what it should', async (query, words) => {
  expect(await main(`/compliance-check/result?${query}`)).toMatch(words);
});

test.each(['result', 'site', 'business'])(
  "in Delhi, the %s page never gives CPCB's colour",
  async (page) => {
    expect(await main(`/compliance-check/${page}?sector=I-178.2&state=DL`)).not.toMatch(
      /data-colour|entry I-178/,
    );
  },
);

test('a trade and a Board each have a page with what applies, its source and a way on', async () => {
  expect(await main('/compliance-check/industries/hospitals-and-clinics')).toMatch(
    /href="\/enquiry\?subject=.*entry III-3\.1.*Bio-medical waste authorization.*cpcb\.gov\.in.*25 December 2026.*Not yet signed off/,
  );
  const punjab = await main('/compliance-check/states/punjab');
  expect(punjab).toMatch(/trade\?state=PB.*pbocmms.*Permission to draw groundwater in Punjab/);
  expect(punjab).not.toContain('rules/groundwater-noc');
});

test("a state's own rule and its date reach only that state's calendars", async () => {
  await site.client.create({
    _id: 'goa-statement',
    _type: 'obligation',
    title: 'Goa statement',
    slug: { current: 'goa-statement' },
    states: ['GA'],
    replaces: { _type: 'reference', _ref: 'obligation-form-v' },
    cases: [
      {
        _key: 'a',
        verdict: 'applies',
        conditions: [{ _key: 'a', _type: 'exemptCondition', comparison: 'any-of', values: ['no'] }],
      },
    ],
    dueDates: [{ _key: 'a', day: 31, month: 7, confirmed: true }],
  });
  for (const file of [
    '/compliance-calendar/feed.ics?',
    '/compliance-check/result.ics?sector=I-2&',
  ]) {
    const has = async (state: string) => {
      const ids = (await events(`${file}state=${state}`)).map(({ uid }) => uid.split('.')[0]);
      return ['goa-statement', 'obligation-form-v'].filter((id) => ids.includes(id));
    };
    expect([await has('GA'), await has('KA'), await has('')]).toEqual([
      ['goa-statement'],
      ['obligation-form-v'],
      ['obligation-form-v'],
    ]);
  }
  expect(await main('/compliance-calendar?state=ga')).toMatch(
    /filings in Goa.*Goa statement.*feed\.ics\?state=GA/,
  );
  expect((await get('/compliance-calendar/feed.ics?state=XX')).status).toBe(400);
  await site.client.delete('goa-statement');
});

test('a site with no trades or Boards keeps the checker that it had', async () => {
  await site.client.delete({ query: '*[_type in ["trade", "board"] || defined(states)]' });
  expect(await main('/compliance-check')).toContain('href="/compliance-check/site"');
  expect(await main('/compliance-check/site')).toMatch(/Step 1 of 7.*kind of site/);
  expect(await main('/compliance-check/result?sector=I-2&state=TG')).not.toMatch(
    /Your category|Your Board</,
  );
  expect(await main('/compliance-calendar')).not.toContain('name="state"');
  expect((await get('/compliance-check/trade')).url).toMatch(/\/site$/);
  for (const list of ['industries', 'states']) {
    expect((await get(`/compliance-check/${list}`)).status).toBe(404);
    expect(await read('/sitemap.xml')).not.toContain(`/compliance-check/${list}`);
  }
});
