import { afterAll, beforeAll, expect, it } from 'vitest';
import { ADMIN, startSite, type RunningSite } from './support/site';

const SITE_URL = 'https://firm.example';
const FORMS = {
  '/enquiry': { name: 'Kavitha', email: 'k@plant.example', messsage: 'Hello' },
  '/staff/login': ADMIN,
};

let site: RunningSite;
beforeAll(async () => void (site = await startSite({ SITE_URL })));
afterAll(() => site.remove());

async function statuses(headers: Record<string, string>): Promise<number[]> {
  const sent = Object.entries(FORMS).map(([path, fields]) => {
    const body = new URLSearchParams(fields);
    return fetch(site.url + path, { method: 'POST', body, headers, redirect: 'manual' });
  });
  return (await Promise.all(sent)).map(({ status }) => status);
}

it.each([
  ['through a proxy that rewrites Host', { origin: SITE_URL }],
  ['from a browser that hides its origin', { origin: 'null', 'sec-fetch-site': 'same-origin' }],
])('our own forms are taken %s', async (_, headers) => {
  expect(await statuses(headers)).toEqual([303, 303]);
});

it.each([
  { origin: 'https://else.example' },
  { origin: 'null' },
  { origin: 'null', 'sec-fetch-site': 'cross-site' },
])('with %o, an enquiry is taken and a sign-in refused', async (headers) => {
  expect(await statuses(headers)).toEqual([303, 403]);
});
