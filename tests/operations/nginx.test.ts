import { on, once } from 'node:events';
import { mkdir, writeFile } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { request } from 'node:https';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { aPdf } from '../support/cv-files';
import { eventually } from '../support/enquiries';
import { freePorts, NGINX, startNginx } from '../support/nginx';
import { applicationForm, APPLY_PATH, enquiryForm } from '../support/operations';
import { ADMIN, startSite, type RunningSite } from '../support/site';

const API = '/cms/v2025-02-19';
const MB = 1024 * 1024;

describe.skipIf(!NGINX)('behind deploy/nginx.conf, with TLS', () => {
  let site: RunningSite;
  let nginx: Awaited<ReturnType<typeof startNginx>>;
  let ports: number[];
  let origin: string;
  let cookie: string;

  /** Asks as a page of the site would. `fetch` cannot be told to trust one certificate. */
  async function open(path: string, body?: BodyInit, headers = {}) {
    const form = new Response(body);
    const type = form.headers.get('content-type') ?? 'application/octet-stream';
    const asking = request(origin + path, {
      ca: nginx.ca,
      agent: false,
      // Or the certificate would be checked against a test's own Host header.
      servername: '',
      method: body ? 'POST' : 'GET',
      headers: { ...(body && { origin, 'content-type': type }), ...headers },
    }).end(body && Buffer.from(await form.arrayBuffer()));
    return (await once(asking, 'response'))[0] as IncomingMessage;
  }

  async function ask(path: string, body?: BodyInit, headers = {}) {
    const response = await open(path, body, headers);
    return { status: response.statusCode, headers: response.headers, text: await text(response) };
  }

  beforeAll(async () => {
    ports = await freePorts(2);
    origin = `https://127.0.0.1:${ports[1]}`;
    site = await startSite({ SITE_URL: origin, TRUST_PROXY: '1', ENQUIRY_RATE_LIMIT: '3' });
    nginx = await startNginx(site.url, ports);
    cookie = (await ask('/staff/login', new URLSearchParams(ADMIN))).headers['set-cookie']![0];
  });
  afterAll(() => Promise.all([nginx?.stop(), site?.remove()]));
  const staff = () => ({ cookie: cookie.split(';')[0] });

  it('serves the site, and sends plain HTTP there', async () => {
    const home = await ask('/');
    expect(home.status).toBe(200);
    expect(home.headers['strict-transport-security']).toMatch(/^max-age=/);
    expect((await ask(/\/cms\/images\/[^\s"?]+/.exec(home.text)![0])).status).toBe(200);

    const plain = await fetch(`http://127.0.0.1:${ports[0]}/contact?a=b`, { redirect: 'manual' });
    expect(plain.headers.get('location')).toBe(`${origin}/contact?a=b`);
  });

  it('sends the name without www. to the site, with the rest of the address', async () => {
    const { status, headers } = await ask('/old.php?id=2', undefined, { host: 'example.com' });
    expect([status, headers.location]).toEqual([301, `${origin}/old.php?id=2`]);
  });

  it("answers certbot's challenge over plain HTTP", async () => {
    const folder = '/.well-known/acme-challenge';
    await mkdir(nginx.dir + folder, { recursive: true });
    await writeFile(`${nginx.dir}${folder}/token`, 'proof');
    const answer = await fetch(`http://127.0.0.1:${ports[0]}${folder}/token`, {
      redirect: 'manual',
    });
    expect(await answer.text()).toBe('proof');
  });

  it('signs staff in with a secure cookie, and opens the Studio', async () => {
    expect(cookie).toContain('; Secure');
    expect((await ask('/studio')).status).toBe(302);
    expect((await ask('/studio', undefined, staff())).status).toBe(200);
  });

  it("takes a CV, and counts against the visitor's true address", async () => {
    expect((await ask(APPLY_PATH, applicationForm('Imran', aPdf(5 * MB)))).status).toBe(200);
    const statuses = [];
    for (const [index, name] of ['Asha', 'Bala', 'Chitra'].entries()) {
      const claimed = { 'x-forwarded-for': `203.0.113.${index}` };
      statuses.push((await ask('/api/enquiry', enquiryForm(name), claimed)).status);
    }
    expect(statuses).toEqual([200, 200, 429]);
  });

  it('hands back a form that came with too many files, and explains a far larger post', async () => {
    const action = /action="(\/enquiry\/form\/[^"]+)"/.exec(
      (await ask('/received-a-notice')).text,
    )!;
    const field = /name="(q_\w+)"[^>]*type="file"|type="file"[^>]*name="(q_\w+)"/.exec(
      action.input,
    )!;
    const form = new FormData();
    form.append('name', 'Kavitha');
    for (const name of 'abcd')
      form.append(field[1] ?? field[2]!, new File([new Uint8Array(aPdf(10 * MB))], name));
    const { text: html } = await ask(action[1]!, form);
    expect(html).toMatch(/value="Kavitha"[^]*<strong[^>]*>This form takes at most 3 files/);

    expect(await ask(action[1]!, 'x', { 'content-length': 129 * MB })).toMatchObject({
      status: 413,
      text: expect.stringContaining('Please go back'),
    });
  });

  it("takes the Studio's large uploads and long queries", async () => {
    const upload = await ask(`${API}/assets/files/production`, new Uint8Array(40 * MB), staff());
    const { size, url } = JSON.parse(upload.text).document;
    expect([size, new URL(url).origin]).toEqual([40 * MB, origin]);

    const query = `${API}/data/query/production?query=length("${'a'.repeat(14_000)}")`;
    expect(JSON.parse((await ask(query, undefined, staff())).text).result).toBe(14_000);
  });

  it("passes a change to the Studio's WebSocket, and to an event stream", async () => {
    const listen = `${API}/data/listen/production?query=*`;
    const socket = new WebSocket(origin + listen, { ca: nginx.ca, origin, headers: staff() });
    onTestFinished(() => socket.terminate());
    const messages = on(socket, 'message');
    const next = async () => JSON.parse((await messages.next()).value[0]);
    expect(await next()).toMatchObject({ event: 'welcome' });

    const stream = await open(listen, undefined, staff());
    onTestFinished(() => void stream.destroy());
    let events = '';
    stream.on('data', (chunk) => (events += chunk));
    await eventually(() => expect(events).toContain('welcome'));

    await site.client.create({ _id: 'heard', _type: 'note' });
    expect(JSON.stringify(await next())).toContain('heard');
    await eventually(() => expect(events).toContain('heard'));
  });

  it.each([
    ['/xmlrpc.php', 405],
    ['/staff/inbox/1', 302],
    ['/api/enquiry', 413],
    [`${API}/data/mutate/production`, 401],
  ])('a body that %s leaves unread holds up no later visitor', async (path, status) => {
    for (const size of [300_000, 20 * MB]) {
      expect((await ask(path, new Uint8Array(size))).status).toBe(status);
      expect((await ask('/healthz')).text).toBe('ok');
    }
  });

  it("keeps queries and addresses out of nginx's logs, also when it fails", async () => {
    const link = '/staff/welcome?token=one-time-secret';
    await ask('/staff/inbox/person?contact=kavitha@plant.example');
    const tooLarge = { 'content-length': 40 * MB };
    expect((await ask(link, 'x', tooLarge)).status).toBe(413);
    await site.stop();
    expect((await ask(link, undefined, { referer: origin + link })).status).toBe(502);

    await eventually(async () =>
      expect(await nginx.accessLog()).toContain('502 GET /staff/welcome'),
    );
    const logs = (await nginx.accessLog()) + (await nginx.errorLogs());
    expect(logs).not.toMatch(/kavitha|secret|127\.0\.0\.1/);
  });
});
