import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { withRecords } from '../server/platform/storage/records';
import type { Store } from '../server/records/enquiries/tables';
import { aPdf, aZip } from './support/cv-files';
import { startDataset } from './support/dataset';
import { startFaultyApi } from './support/faulty-api';
import { formPage, formSection } from './support/forms';
import { emptyPlace, enquiriesIn, enquiryForm, signIn, siteForTest } from './support/operations';
import { startSite, TOKEN, type RunningSite } from './support/site';

const MEGABYTE = 1024 * 1024;
const VALID = { name: 'Kavitha', number: '98765 43210', q_unit: 'Unit 2' };

let site: RunningSite;
/** Where the form on /audit posts. */
let audit: Addresses;

type Addresses = { api: string; action: string };
type Fields = Record<string, string | (string | File)[]>;

async function addressesOn(url: string, headers = {}): Promise<Addresses> {
  const html = await (await fetch(url, { headers })).text();
  const action = /action="(\/enquiry\/form\/[^"]+)"/.exec(html)![1]!;
  return { action, api: /\/api\/enquiry\/[^&]+/.exec(html)![0] };
}

function post(path: string, fields: Fields, { url } = site) {
  const body = new FormData();
  for (const [name, values] of Object.entries(fields))
    for (const value of [values].flat()) body.append(name, value);
  return fetch(url + path, { method: 'POST', body, redirect: 'manual' });
}

const send = async (...args: Parameters<typeof post>) => (await post(...args)).json();
const file = (name: string, bytes = aPdf()) => new File([new Uint8Array(bytes)], name);

async function stored(reference: string, place = site) {
  const row = (await enquiriesIn(place)).find((one) => one.reference === reference)!;
  return { ...row, answers: JSON.parse(row.answers).map(Object.values) };
}

beforeAll(async () => {
  site = await startSite({ ENQUIRY_RATE_LIMIT: '1000', CV_QUOTA_MB: '35' });
  await site.client.create(formPage('audit'));
  audit = await addressesOn(`${site.url}/audit`);
});
afterAll(() => site.remove());

test('every kind of answer is stored under its question, with the form’s own service', async () => {
  const fields = {
    ...VALID,
    q_colour: 'Orange',
    q_wastes: ['Oil', 'Tyres'],
    q_water: '१५००००',
    q_ends: '3/2/27',
    q_more: 'Two\r\nlines',
    arrival: 'utm_source=leaflet',
    page: '/audit',
    service: 'Forged',
    q_forged: 'Forged',
  };
  const { reference } = await send(audit.api, fields);

  expect(await stored(reference)).toMatchObject({
    form: 'Audit',
    service: 'ESG',
    status: 'new',
    email: '',
    source: 'leaflet',
    page: '/audit',
    answers: [
      ['Name of the unit', 'Unit 2'],
      ['Category', 'Orange'],
      ['Wastes', 'Oil; Tyres'],
      ['Please visit us', 'No'],
      ['Litres a day', '1,50,000'],
      ['Last day of the consent', '3 February 2027'],
      ['Anything else', 'Two\nlines'],
    ],
  });
  expect(await send(audit.api, fields), 'sent again').toEqual({ result: 'sent', reference });
});

test('the server applies the published rules', async () => {
  const response = await post(audit.api, { name: 'K', q_colour: 'Blue', q_ends: '31/2/27' });
  expect(response.status).toBe(400);
  expect(Object.keys((await response.json()).errors).sort()).toEqual(
    ['email', 'number', 'q_colour', 'q_ends', 'q_unit'].sort(),
  );
});

describe('without JavaScript', () => {
  test('a sent form leads to its own unlisted page, which shows only a real reference', async () => {
    const response = await post(audit.action, { ...VALID, name: 'Plain' });
    const location = response.headers.get('Location')!;
    const [, reference] = /^\/enquiry\/sent\/audit\?reference=(.+)/.exec(location)!;
    const html = await (await fetch(site.url + location)).text();

    expect([response.status, (await stored(reference!)).name]).toEqual([303, 'Plain']);
    for (const part of ['Audit asked for', `>${reference}<`, 'noindex'])
      expect(html).toContain(part);
    const forged = await fetch(`${site.url}/enquiry/sent/audit?reference=Pay+us+at+once`);
    expect(await forged.text()).not.toMatch(/Pay.us|Your reference/);
    expect((await fetch(`${site.url}/enquiry/sent/invented`)).status).toBe(404);
  });

  test('the enquiry form’s page shows its reference too', async () => {
    const response = await fetch(`${site.url}/enquiry`, { method: 'POST', body: enquiryForm('B') });
    const reference = new URL(response.url).searchParams.get('reference')!;
    expect(await response.text()).toContain(`>${reference}<`);
    expect((await stored(reference)).name).toBe('B');
  });

  test.each([
    [
      '“a.pdf” is not a PDF or a photograph',
      [file('b.pdf'), file('a.pdf', aZip('word/document.xml'))],
    ],
    ['“a.pdf” is empty', [file('a.pdf', Buffer.alloc(0))]],
    ['“a.pdf” is over 10 MB', [file('a.pdf', aPdf(10 * MEGABYTE + 1))]],
    ['at most 3 files', [...'abcd'].map((name) => file(name))],
  ])('a refused file loses no text: %s', async (error, q_papers) => {
    const response = await post(audit.action, { ...VALID, q_wastes: 'Sludge', q_papers });
    const html = await response.text();
    expect(response.status).toBe(400);
    expect(html).toMatch(new RegExp(`<strong[^>]*>[^<]*${error}`));
    expect(html).toContain('Any files must be chosen again');
    expect(html).toContain('value="Unit 2"');
    expect(html).toMatch(/checked=""[^>]*value="Sludge"|value="Sludge"[^>]*checked=""/);
  });
});

test('three files of 10 MB fit in one post, and then the quota is used up', async () => {
  const q_papers = [...'abc'].map((name) => file(name, aPdf(10 * MEGABYTE)));
  expect(await send(audit.api, { ...VALID, q_papers })).toMatchObject({ result: 'sent' });
  const kept = await withRecords(site, (records) =>
    (records as Store).selectFrom('enquiry_file').select(['question', 'size']).execute(),
  );
  expect(kept).toEqual(q_papers.map(({ size }) => ({ question: 'Your papers', size })));

  const full = await post(audit.action, { ...VALID, q_papers: q_papers.slice(2) });
  expect(full.status).toBe(507);
  expect(await full.text()).toMatch(/no room for files[^]*value="Unit 2"/);
});

test('a form that is changed, moved or removed is still judged as its sender saw it', async () => {
  await site.client.create(formPage('old'));
  const old = await addressesOn(`${site.url}/old`);
  const questions = [{ _key: 'unit', kind: 'number', label: 'Workers', required: true }];
  await site.client.createOrReplace(formPage('old', [formSection('new', { questions })]));
  const changed = await addressesOn(`${site.url}/old`);
  expect(await send(changed.api, VALID)).toMatchObject({ errors: { q_unit: expect.any(String) } });
  await site.client.delete('old');

  const refused = await post(old.action, { ...VALID, name: '' });
  expect([refused.status, await refused.text()]).toEqual([
    400,
    expect.stringContaining('Name of the unit'),
  ]);
  const sent = await post(old.action, { ...VALID, name: 'Late' });
  const thanks = new URL(sent.headers.get('Location')!, site.url);
  expect(await (await fetch(thanks)).text()).toContain('Audit asked for');
  const { answers } = await stored(thanks.searchParams.get('reference')!);
  expect(answers[0]).toEqual(['Name of the unit', 'Unit 2']);
});

test('an unknown version stores nothing, and hands the text back in a form that can be sent', async () => {
  const fields = { ...VALID, name: 'Stray', q_more: 'Kept', q_papers: [file('a', aPdf(MEGABYTE))] };
  expect(await send('/api/enquiry/audit?version=f00', fields)).toEqual({ result: 'closed' });
  const response = await post('/enquiry/form/gone', fields);
  const html = await response.text();
  expect(response.status).toBe(410);
  expect(html).toContain('Unit 2\nKept</textarea>');
  expect((await enquiriesIn(site)).filter(({ name }) => name === 'Stray')).toEqual([]);

  const action = /action="(\/enquiry\/form\/[^"]+)"/.exec(html)![1]!;
  expect((await post(action, { ...VALID, q_all: 'Unit 2\nKept' })).status).toBe(303);
});

test('a draft in Preview says that it sends nothing, and does not', async () => {
  await site.client.create({ ...formPage('draft'), _id: 'drafts.draft' });
  const headers = { cookie: `${(await signIn(site.url)).cookie}; ermc_preview=drafts` };
  const html = await (await fetch(`${site.url}/draft`, { headers })).text();
  expect(html).toMatch(/<p[^>]*>In Preview you can try this form, but nothing is sent/);
  const { api } = await addressesOn(`${site.url}/draft`, headers);
  expect((await post(api, VALID)).status).toBe(410);
  expect((await fetch(`${site.url}/enquiry/sent/draft`, { headers })).status).toBe(200);
  expect((await fetch(`${site.url}/enquiry/sent/draft`)).status).toBe(404);
});

test('a form is taken after a restart, while the dataset does not answer', async () => {
  const hosted = await startDataset({ projectId: 'abc123' });
  const api = await startFaultyApi(hosted.apiHost);
  const settings = {
    ...(await emptyPlace()).env,
    SANITY_PROJECT_ID: 'abc123',
    SANITY_API_HOST: api.apiHost,
    SANITY_API_TOKEN: TOKEN,
  };
  try {
    await hosted.client.create(formPage('audit'));
    const before = await siteForTest(settings);
    const form = await addressesOn(`${before.url}/audit`);
    await before.stop();
    api.failWith('hang');

    const after = await siteForTest(settings);
    const { reference } = await send(form.api, VALID, after);
    expect((await stored(reference, after)).answers[0]).toEqual(['Name of the unit', 'Unit 2']);
  } finally {
    await api.close();
    await hosted.close();
  }
});
