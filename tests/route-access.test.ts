/** Who may reach each route. A route that is not listed here fails the first test. */
import { expect, it, onTestFinished } from 'vitest';
import { isAtLeast, ROLES, type Role } from '../domain/roles';
import { startSession } from '../server/records/staff/sessions';
import { openStaffTables } from '../server/records/staff/tables';
import { openSocket } from './support/dataset-staff';
import { anApplication, anEnquiry, openTestEnquiries } from './support/enquiries';
import { createDatabase } from './support/records';
import { METHODS, routeTable, type TableRoute } from './support/route-table';
import { copySeeded, startSite } from './support/site';
import { EDITOR, join, staffWithAdmin } from './support/staff';

type Person = 'anyone' | Role;

const words = (text: string) => text.trim().split(/\s+/);

/** The least that each route asks. All of the dataset that is not named here is for editors. */
const ACCESS: Record<Person, string[]> = {
  anyone: words(`
    root _index $ search share.$ sitemap[.xml] robots[.txt] services.$slug
    enquiry enquiry_.sent api.enquiry enquiry_.form.$slug enquiry_.sent_.$slug api.enquiry_.$slug
    about.career.$slug about.career.$slug_.sent api.application.$slug
    insights._index insights.$slug insights.tags.$slug insights.feed[.xml]
    compliance-calendar._index compliance-calendar.feed[.ics]
    compliance-calendar.reminders._index compliance-calendar.reminders.dates[.ics]
    compliance-calendar.reminders.sent compliance-calendar.reminders.link
    compliance-calendar.reminders.my compliance-calendar.reminders.my_.confirm
    compliance-calendar.reminders.my_.stop compliance-calendar.reminders.my_.site
    compliance-calendar.reminders.my_.date compliance-calendar.reminders.my_.erase
    compliance-calendar.reminders.my_.feed[.ics] compliance-calendar.reminders.my_.copy[.json]
    compliance-check._index compliance-check.$step compliance-check.trade
    compliance-check.result compliance-check.result[.ics] compliance-check.result[.json]
    compliance-check.rules.$slug compliance-check.sectors[.json] compliance-check.trades[.json]
    compliance-check.industries._index compliance-check.industries.$slug
    compliance-check.states._index compliance-check.states.$slug
    staff_.login staff_.forgot staff_.welcome
    /healthz /readyz /api/count /assets/* /staff/* /preview/* /preview/disable
    /compliance-calendar/reminders/my/*
    /studio/assets/* /studio/overlay.js /api/sanity-webhook /api/sanity-webhook/*
    /cms/:folder(images|files)/:projectId/:dataset/:name/:vanityName?
    /cms/v:version/users/me /cms/v:version/auth/logout`),
  consultant: words(`
    staff staff._index staff.account staff_.logout
    staff.inbox staff.inbox._index staff.inbox.$id staff.inbox.$id.files.$place staff.inbox.chart
    staff.inbox.new staff.inbox.renewals staff.inbox.reminders staff.report._index
    /studio/followers`),
  editor: words(`
    staff.inbox.$id.cv staff.studio staff.report.missing
    /studio/* /studio/launch-facts /preview/enable /preview/documents`),
  admin: words(`
    staff.people staff.inbox.export staff.inbox.person staff.inbox.person.copy staff.inbox.owners
    staff.report.google-ads staff.report.google-ads_.file`),
};

const PEOPLE: Person[] = ['anyone', ...ROLES];

function leastFor({ name }: TableRoute, method = 'GET'): Person | undefined {
  // Signing out must work when the sign-in has already ended.
  if (name === 'staff_.logout' && !['GET', 'HEAD'].includes(method)) return 'anyone';
  // A document type's own pages: see tools/type-routes.ts.
  if (name.startsWith('features/')) return 'anyone';
  const stated = PEOPLE.find((person) => ACCESS[person].includes(name));
  return stated ?? (name.startsWith('/cms/') ? 'editor' : undefined);
}

const reaches = (person: Person, least: Person) =>
  least === 'anyone' || (person !== 'anyone' && isAtLeast(person, least));

/** What is private, and the least that may see it. */
const SECRETS: [RegExp, Person][] = [
  [/Leela Lead|leela@/, 'consultant'],
  [/priya@plant|प्रिया|Laboratory Analyst’s CV|%PDF-/, 'editor'],
  [/Not yet for visitors|studio-settings/, 'editor'],
];

let table: Promise<TableRoute[]> | undefined;
const routes = () => (table ??= routeTable());

/** A site with a lead, an application, a draft, and someone in each role. */
async function start() {
  const database = await createDatabase();
  const { enquiries, rows } = await openTestEnquiries(database);
  await enquiries.receiveApplication(anApplication({ fileName: 'Laboratory Analyst’s CV.pdf' }));
  await enquiries.receive(
    anEnquiry({ name: 'Leela Lead', email: 'leela@mill.example', number: '91234 56780' }),
  );
  await enquiries.close();
  const idOf = async (kind: string) => (await rows()).find((row) => row.kind === kind)!.id;
  const [lead, application] = [await idOf('enquiry'), await idOf('application')];

  const staff = await staffWithAdmin(database);
  await join(staff);
  await join(staff, { ...EDITOR, email: 'consultant@example.com' }, 'consultant');
  const members = await staff.people();
  const db = await openStaffTables(database.records);
  await copySeeded(database.dataDir);
  const site = await startSite({ ...database.env, ADMIN_EMAIL: '', ADMIN_PASSWORD: '' });
  onTestFinished(() => site.remove());
  const service = (await site.client.getDocument('service-esg'))!;
  await site.client.create({
    ...service,
    _id: 'drafts.service-esg',
    title: 'Not yet for visitors',
  });

  /** A new sign-in. Everyone also has a Preview cookie, as from before a demotion. */
  async function as(person: Person) {
    const member = members.find(({ role }) => role === person);
    const token = member && (await startSession(db, member)).token;
    return { cookie: `ermc_preview=drafts${token ? `; ermc_staff=${token}` : ''}` };
  }

  /** Follows redirects as a browser does, so a loop throws. */
  async function ask(path: string, headers = {}, method = 'GET', form = {}) {
    const body = ['GET', 'HEAD'].includes(method) ? undefined : new URLSearchParams(form);
    let response = await fetch(site.url + path, { method, headers, body });
    // Remix answers a request for data with 204, and the redirect in a header of its own.
    const onward = response.headers.get('x-remix-redirect');
    if (onward) response = await fetch(site.url + onward, { headers });
    const { status, url } = response;
    const isEndless = response.headers.get('content-type')?.includes('event-stream');
    const text = isEndless ? ((await response.body?.cancel()) ?? '') : await response.text();
    // The sign-in page's own 401 is for a wrong password, which anyone may try.
    const isBarred = [401, 403].includes(status) && !path.startsWith('/staff/login');
    const isRefused = isBarred || url.includes('/staff/login?next=');
    const isNotTaken = status === 405 || (method === 'OPTIONS' && response.headers.has('allow'));
    return { status, text, isRefused, isNotTaken };
  }

  return { site, rows, lead, application, as, ask };
}

function pathsOf({ pattern, dataQuery }: TableRoute, id: string): string[] {
  const known: Record<string, string> = {
    ...{ id, ids: 'drafts.service-esg', slug: 'esg', place: '1' },
    ...{ version: '1', projectId: 'local', dataset: 'production', folder: 'files' },
  };
  const path = pattern
    .replace(/:(\w+)(\(.*?\))?\??/g, (_, name: string) => known[name] ?? 'any')
    .replace('*', 'any');
  const query = path.startsWith('/cms') ? 'query=*&perspective=raw' : 'contact=9876543210';
  return [`${path}?${query}`, ...(dataQuery ? [`${path}?${query}&${dataQuery}`] : [])];
}

it('states who may reach every route, and names none that has gone', async () => {
  const all = await routes();
  expect(all.filter((route) => !leastFor(route)).map(({ name }) => name)).toEqual([]);
  const names = all.map(({ name }) => name);
  expect(
    PEOPLE.flatMap((person) => ACCESS[person]).filter((name) => !names.includes(name)),
  ).toEqual([]);
});

it.each(PEOPLE)(
  'lets %s reach their routes and no others, by any method',
  { timeout: 240_000 },
  async (person) => {
    const { lead, as, ask } = await start();
    const faults: string[] = [];
    const seen = new Set<RegExp>();

    for (const route of await routes()) {
      const headers = await as(person);
      for (const method of leastFor(route) === 'anyone' ? route.methods : METHODS) {
        const isAllowed = reaches(person, leastFor(route, method) ?? 'admin');
        for (const path of pathsOf(route, lead)) {
          const { status, text, isRefused, isNotTaken } = await ask(path, headers, method);
          const isRight = isNotTaken
            ? method !== 'GET' || route.name.includes('api')
            : isRefused !== isAllowed;
          if (!isRight || status === 500) faults.push(`${method} ${path} answered ${status}`);
          for (const [secret, least] of SECRETS.filter(([secret]) => secret.test(text))) {
            seen.add(secret);
            if (!reaches(person, least)) faults.push(`${method} ${path} showed ${secret}`);
          }
        }
      }
    }

    expect(faults).toEqual([]);
    expect(seen.size).toBe(SECRETS.filter(([, least]) => reaches(person, least)).length);
  },
);

it('shows an application to an editor, and is to a consultant as if there were none', async () => {
  const { application, rows, as, ask } = await start();
  const [consultant, editor] = [await as('consultant'), await as('editor')];
  const [, [applicant]] = SECRETS;
  // The site saves each one's mail as it starts, and that is no change of a consultant's.
  await expect
    .poll(async () => (await rows()).every(({ saved_at }) => saved_at), { timeout: 30_000 })
    .toBe(true);
  const before = await rows();
  const form = { id: application, status: 'won', note: 'Seen', intent: 'send-again' };

  const withId = (await routes()).filter(({ name }) => name.includes('$id'));
  expect(withId.length).toBeGreaterThan(1);
  for (const path of withId.flatMap((route) => pathsOf(route, application))) {
    for (const method of METHODS) {
      const { status, text } = await ask(path, consultant, method, form);
      expect([403, 404, 405], `${method} ${path}`).toContain(status);
      expect(text, `${method} ${path}`).not.toMatch(applicant);
    }
  }
  for (const query of ['show=application', 'show=unsent', 'q=priya', 'status=new']) {
    expect((await ask(`/staff/inbox?${query}`, consultant)).text, query).not.toMatch(applicant);
    expect((await ask(`/staff/inbox?${query}`, editor)).text, query).toMatch(applicant);
  }
  expect(await rows()).toEqual(before);
  for (const path of [application, `${application}/cv`]) {
    expect((await ask(`/staff/inbox/${path}`, editor)).text).toMatch(applicant);
  }
});

it('gives a consultant no more of the dataset than a stranger, over HTTP or a socket', async () => {
  const { site, as, ask } = await start();
  const [stranger, consultant] = [await as('anyone'), await as('consultant')];
  const dataset = (await routes()).filter(({ name }) => name.startsWith('/cms/'));
  for (const route of dataset.filter(({ name }) => !name.endsWith('logout'))) {
    const [[path], [method]] = [pathsOf(route, 'any'), route.methods];
    expect(await ask(path, consultant, method), path).toEqual(await ask(path, stranger, method));
  }

  for (const endpoint of ['data/listen', 'data/live/events', 'socket']) {
    const open = async (person: Person) =>
      openSocket(`${site.url}/cms/v1/${endpoint}/production?query=*`, {
        ...(await as(person)),
        origin: site.url,
      });
    await expect(open('consultant')).rejects.toThrow('401');
    (await open('editor')).socket.close();
  }
});

it('changes and erases nothing for another origin or a lesser role', async () => {
  const { site, rows, application, as, ask } = await start();
  const [stranger, editor, admin] = [await as('anyone'), await as('editor'), await as('admin')];
  const elsewhere = { ...admin, origin: 'https://elsewhere.example' };
  const stored = async () => (await rows()).find(({ id }) => id === application);
  const erase = (headers: object) =>
    ask('/staff/inbox/person?contact=priya@plant.example', headers, 'POST', {
      ...{ shown: application, [application]: 'on', sure: 'on', recent: 'erase' },
    });
  const close = (headers: object) =>
    ask(`/staff/inbox/${application}`, headers, 'POST', { status: 'closed' });

  for (const headers of [stranger, editor, elsewhere]) await erase(headers);
  for (const headers of [stranger, elsewhere]) await close(headers);
  expect(await stored()).toMatchObject({ status: 'new', locked_until: null });

  await close(editor);
  expect(await stored()).toMatchObject({ status: 'closed' });
  await erase(admin);
  expect(await stored()).toBeUndefined();
  expect(site.output()).not.toMatch(/priya|9876543210/);
});
