import { expect, it, onTestFinished } from 'vitest';
import { anApplication, openTestEnquiries } from './support/enquiries';
import { createDatabase } from './support/records';
import { copySeeded, startSite } from './support/site';
import { ADMIN, done, ADDRESS, join, staffWithAdmin } from './support/staff';

const SECRET = /priya@plant|प्रिया|%PDF/;

it('opens the inbox to staff alone, and export and erasure to admins alone', async () => {
  const database = await createDatabase();
  const { enquiries, rows } = await openTestEnquiries(database);
  await enquiries.receiveApplication(anApplication());
  await enquiries.close();
  const [{ id }] = await rows();
  const staff = await staffWithAdmin(database);
  const editor = (await join(staff)).cookie.split(';')[0];
  const admin = done(await staff.signIn({ ...ADMIN, address: ADDRESS })).cookie.split(';')[0];
  await copySeeded(database.dataDir);
  const site = await startSite({ ...database.env, ADMIN_EMAIL: '', ADMIN_PASSWORD: '' });
  onTestFinished(() => site.remove());

  async function ask(path: string, headers = {}, form?: Record<string, string>) {
    const response = await fetch(`${site.url}/staff/inbox${path}`, {
      headers,
      redirect: 'manual',
      ...(form && { method: 'POST', body: new URLSearchParams(form) }),
    });
    // Remix answers a request for data with 204, and the redirect in a header of its own.
    const to = response.headers.get('location') ?? response.headers.get('x-remix-redirect');
    return {
      status: response.status,
      to: to?.split('?')[0],
      told: SECRET.test(await response.text()),
    };
  }

  const person = '?contact=priya@plant.example';
  const byPhone = '/person?contact=9876543210';
  const erase = { shown: id, [id]: 'on', sure: 'on', recent: 'erase' };
  // Remix lets a caller ask for one loader's data, without the layout above it.
  const forStaff = [
    '',
    `/${id}`,
    `/${id}/cv`,
    '?_data=routes/staff.inbox._index',
    `/${id}?_data=routes/staff.inbox.$id`,
  ];
  const forAdmins = ['/export', byPhone, `${byPhone}&_data=routes/staff.inbox.person`];

  for (const path of [...forStaff, ...forAdmins]) {
    expect(await ask(path), path).toMatchObject({ to: '/staff/login', told: false });
    expect(await ask(path, { cookie: editor }), path).toEqual(
      forStaff.includes(path) ? { status: 200, told: true } : { status: 403, told: false },
    );
    expect(await ask(path, { cookie: admin }), path).toEqual({ status: 200, told: true });
  }

  const elsewhere = { cookie: admin, origin: 'https://elsewhere.example' };
  for (const headers of [{}, { cookie: editor }, elsewhere]) {
    expect((await ask(`/person/copy${person}`, headers, erase)).told).toBe(false);
    await ask(`/person${person}`, headers, erase);
  }
  for (const headers of [{}, elsewhere]) await ask(`/${id}`, headers, { status: 'won' });
  expect(await rows()).toMatchObject([{ status: 'new', locked_until: null }]);

  await ask(`/${id}`, { cookie: editor }, { status: 'won' });
  expect(await rows()).toMatchObject([{ status: 'won' }]);
  await ask(`/person${person}`, { cookie: admin }, erase);
  expect(await rows()).toEqual([]);
  expect(site.output()).not.toMatch(/priya|9876543210/);
});
