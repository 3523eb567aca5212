import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { ermc } from './support/command';
import { openSocket } from './support/dataset-staff';
import { ADMIN, startSite, type RunningSite } from './support/site';

let site: RunningSite;
let admin: string;

function send(path: string, headers: Record<string, string> = {}, form?: Record<string, string>) {
  const body = form && new URLSearchParams(form);
  return fetch(site.url + path, {
    method: form ? 'POST' : 'GET',
    headers,
    body,
    redirect: 'manual',
  });
}

const cookieOf = ({ headers }: Response) => headers.get('set-cookie')!.split(';')[0]!;

function ermcStaff(...words: string[]) {
  return ermc(site.dataDir, { DATA_DIR: site.dataDir }, 'staff', ...words);
}

/** Invites an editor from the command line, and gives their cookie. */
async function newEditor(email: string) {
  const link = /\/staff\/welcome\S+/.exec((await ermcStaff('invite', email)).stdout)![0];
  return cookieOf(await send(link, {}, { name: 'Front desk', password: 'quiet river stone' }));
}

beforeAll(async () => {
  site = await startSite();
  admin = cookieOf(await send('/staff/login', {}, ADMIN));
});
afterAll(() => site.remove());

describe('the staff pages', () => {
  it.each(['/studio', '/studio/structure/page', '/staff/people', '/staff/account'])(
    '%s asks for a sign-in, comes back after it, and is never stored or indexed',
    async (path) => {
      const login = (await send(path)).headers.get('location')!;
      expect((await send(login, { cookie: admin })).headers.get('location')).toBe(path);

      const { status, headers } = await send(path, { cookie: admin });
      expect([status, headers.get('cache-control'), headers.get('x-robots-tag')]).toEqual([
        200,
        'no-store',
        'noindex',
      ]);
    },
  );

  it.each(['https://example.org/', '//example.org', '/staff/login', '/studio\r\nX: y'])(
    'never lead on to %j',
    async (next) => {
      const response = await send(`/staff/login?next=${encodeURIComponent(next)}`, {
        cookie: admin,
      });
      expect(response.headers.get('location')).toBe('/studio');
    },
  );

  it('take no form from another origin', async () => {
    const headers = { cookie: admin, 'sec-fetch-site': 'same-site' };
    const form = { ...ADMIN, intent: 'reset' };
    for (const page of ['login', 'logout', 'welcome', 'forgot', 'people', 'account']) {
      expect((await send(`/staff/${page}`, headers, form)).status, page).toBe(403);
    }
  });

  it('refuse an oversized form, and slow down guessing', async () => {
    expect((await send('/staff/login', {}, { email: 'x'.repeat(300_000) })).status).toBe(413);

    const guess = { email: 'nobody@example.com', password: 'x'.repeat(300) };
    for (let n = 0; n < 10; n++) expect((await send('/staff/login', {}, guess)).status).toBe(401);
    const { status, headers } = await send('/staff/login', {}, guess);
    expect(status).toBe(429);
    expect(Number(headers.get('retry-after'))).toBeGreaterThan(0);
  });

  it('report a password changed, or a person removed, by both halves of a double click', async () => {
    const email = 'twice@example.com';
    const cookie = await newEditor(email);
    const change = { email, current: 'quiet river stone', password: 'loud sea pebble' };
    const changeIt = () => send('/staff/account', { cookie }, change);
    for (const answer of [...(await Promise.all([changeIt(), changeIt()])), await changeIt()]) {
      expect(answer.headers.get('location')).toBe('/staff/account?changed');
      expect((await send('/staff/account', { cookie: cookieOf(answer) })).status).toBe(200);
    }
    const guess = await send(
      '/staff/account',
      { cookie },
      { ...change, password: 'a wrong guess' },
    );
    expect(guess.headers.get('location')).toMatch(/^\/staff\/login/);

    const remove = () => send('/staff/people', { cookie: admin }, { intent: 'remove', email });
    expect([(await remove()).status, (await remove()).status]).toEqual([200, 200]);
  });

  it('keep an editor from managing people, and close their sockets when an admin removes them', async () => {
    const email = 'editor@example.com';
    const cookie = await newEditor(email);
    const promotion = { intent: 'role', email, role: 'admin' };
    expect((await send('/staff/people', { cookie }, promotion)).status).toBe(403);
    const refused = await send('/staff/people?_data=routes/staff.people', { cookie });
    expect([refused.status, await refused.json()]).toEqual([403, 'Only an admin can do this.']);
    expect((await ermcStaff('list')).stdout).toMatch(/editor@example.com +editor +Front desk/);

    const listener = `${site.url}/cms/v1/data/listen/production?query=*`;
    const { closed } = await openSocket(listener, { cookie, origin: site.url });
    await send('/staff/people', { cookie: admin }, { intent: 'remove', email });
    await closed;
    await expect(openSocket(listener, { cookie, origin: site.url })).rejects.toThrow('401');
  });
});

describe('a consultant', () => {
  const account = { email: 'field@example.com', password: 'quiet river stone' };
  const landing = (response: Response) => response.headers.get('location');

  it('lands in the inbox, and is told why the Studio and Preview are shut', async () => {
    const { stdout } = await ermcStaff('invite', account.email, '--role', 'consultant');
    const welcomed = await send(
      /\/staff\/welcome\S+/.exec(stdout)![0],
      {},
      { ...account, name: 'Asha' },
    );
    expect(landing(welcomed)).toBe('/staff/inbox');
    const cookie = cookieOf(welcomed);

    for (const [next, to] of [
      ['', '/staff/inbox'],
      ['/studio/structure', '/staff/inbox'],
      ['/staff/account', '/staff/account'],
    ]) {
      expect(landing(await send(`/staff/login?next=${next}`, {}, account))).toBe(to);
      expect(landing(await send(`/staff/login?next=${next}`, { cookie }))).toBe(to);
    }
    for (const path of ['/studio', '/preview/enable']) {
      const refusal = await fetch(site.url + path, { headers: { cookie } });
      expect(refusal.status).toBe(403);
      expect(await refusal.text()).toMatch(/Only an editor or an admin.*Go to the inbox/);
    }
    expect(await (await send('/staff/account', { cookie })).text()).not.toContain('href="/studio');
  });

  it.each([
    [
      'the People page',
      (email: string) =>
        send('/staff/people', { cookie: admin }, { email, role: 'consultant' }).then((page) =>
          page.text(),
        ),
    ],
    [
      '`ermc staff`',
      async (email: string) => (await ermcStaff('role', email, 'consultant')).stdout,
    ],
  ])('who was an editor until %s said otherwise loses what was open', async (by, demote) => {
    const email = `demoted${by.length}@example.com`;
    const cookie = await newEditor(email);
    const listener = `${site.url}/cms/v1/data/listen/production?query=*`;
    const { closed } = await openSocket(listener, { cookie, origin: site.url });
    const stream = await fetch(listener, { headers: { cookie } });

    expect(await demote(email)).toContain('is now a consultant.');
    await Promise.all([closed, stream.text()]);
    expect((await fetch(listener, { headers: { cookie } })).status).toBe(401);
    expect((await send('/staff/inbox', { cookie })).status).toBe(200);
  });
});

describe('a draft', () => {
  const DRAFT = 'Not yet for visitors';
  const PAGES = ['/services/esg', '/services', '/search?q=visitors', '/preview/documents'];
  const shows = async (path: string, cookie = '') =>
    (await (await send(path, { cookie })).text()).includes(DRAFT);

  beforeAll(async () => {
    const service = (await site.client.getDocument('service-esg'))!;
    await site.client.create({ ...service, _id: 'drafts.service-esg', title: DRAFT });
  });

  it('is shown in a preview, which leaves no trace for visitors', async () => {
    const preview = cookieOf(await send('/preview/enable', { cookie: admin }));
    const cookie = `${admin}; ${preview}`;

    expect(await shows('/services/esg', cookie)).toBe(true);
    for (const path of PAGES) {
      expect((await send(path, { cookie })).headers.get('cache-control'), path).toBe('no-store');
      expect(
        [await shows(path), await shows(path, preview), await shows(path, admin)],
        path,
      ).toEqual([false, false, false]);
    }
    expect(await (await send('/services/esg')).text()).not.toContain('/studio/');
    expect((await send('/preview/enable')).status).toBe(401);
  });

  it("is traced among the trades only on a trade's page", async () => {
    const cookie = `${admin}; ${cookieOf(await send('/preview/enable', { cookie: admin }))}`;
    const typesAt = async (path: string) => {
      const documents = await (await send(`/preview/documents?at=${path}`, { cookie })).json();
      const types = new Set(documents.map(({ _type }: { _type: string }) => _type));
      return ['service', 'trade', 'board', 'seed.ledger'].filter((type) => types.has(type));
    };
    expect(await typesAt('/services/esg')).toEqual(['service']);
    expect(await typesAt('/compliance-check/industries/any')).toEqual(['service', 'trade']);
  });

  it('is hidden from a person once `ermc staff remove` has run', async () => {
    const editor = await newEditor('leaver@example.com');
    const cookie = `${editor}; ${cookieOf(await send('/preview/enable', { cookie: editor }))}`;
    expect(await shows('/services/esg', cookie)).toBe(true);

    await ermcStaff('remove', 'leaver@example.com');
    expect(await shows('/services/esg', cookie)).toBe(false);
  });
});

it('`ermc staff` refuses in one line', async () => {
  expect(await ermcStaff('remove', ADMIN.email)).toMatchObject({
    status: 1,
    stderr: 'admin@example.com is the only admin. Make someone else an admin first.\n',
  });
});
