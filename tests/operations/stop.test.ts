import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { request, type ServerResponse } from 'node:http';
import { connect } from 'node:net';
import { join, resolve } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { eventually, startTestMailApi } from '../support/enquiries';
import { emptyPlace, enquiriesIn, enquiryForm, signIn, siteForTest } from '../support/operations';
import { copySeeded } from '../support/site';

it('on SIGTERM hangs up on the Studio, and finishes the request and the mail in flight', async () => {
  const held: ServerResponse[] = [];
  const mail = await startTestMailApi((response) => void held.push(response));
  const site = await siteForTest({ MAIL_API_URL: mail.url, ENQUIRY_TO: 'desk@firm.example' });

  const headers = await signIn(site.url);
  const listen = `${site.url}/cms/v1/data/listen/production?query=*`;
  const socket = new WebSocket(listen, { headers });
  await once(socket, 'message');
  const stream = await fetch(listen, { headers });
  const unused = connect(Number(new URL(site.url).port), '127.0.0.1').resume();
  await once(unused, 'connect');
  const hungUp = Promise.all([once(socket, 'close'), stream.text(), once(unused, 'close')]);

  const slow = request(`${site.url}/api/enquiry`, {
    method: 'POST',
    headers: { 'content-type': 'application/x-www-form-urlencoded', expect: '100-continue' },
  });
  await once(slow, 'continue');
  await fetch(`${site.url}/api/enquiry`, { method: 'POST', body: enquiryForm('Asha') });
  await eventually(() => expect(held).toHaveLength(1));

  const stopped = site.stop('SIGTERM');
  // Were these left to the deadline, it would cut the slow request off as well.
  await hungUp;
  await expect(fetch(`${site.url}/healthz`)).rejects.toThrow();
  void site.stop('SIGTERM');

  mail.answer = (response) => response.end();
  const [answer] = await once(slow.end(enquiryForm('Bala').toString()), 'response');
  expect(answer.resume().statusCode).toBe(200);
  await once(answer.socket, 'close');
  held[0].end();

  expect(await stopped).toBe(0);
  expect(await enquiriesIn(site)).toMatchObject([
    { name: 'Asha', delivery: 'delivered', attempts: 1 },
    { name: 'Bala' },
  ]);
  expect(existsSync(join(site.dataDir, 'lock.json'))).toBe(false);
  expect(site.output()).not.toMatch(/"level":[456]0/);
});

it.skipIf(process.platform === 'win32')(
  "stops when npm's shell ends without passing the signal on",
  async () => {
    const { folder, dataDir, env } = await emptyPlace();
    await copySeeded(dataDir);
    // The command after it keeps any shell from handing its process over.
    const shell = spawn(
      '/bin/sh',
      ['-c', '"$0" "$1" start; true', process.execPath, resolve('bin/ermc.js')],
      {
        cwd: folder,
        env: { ...env, PORT: '0', npm_lifecycle_script: 'ermc' } as unknown as NodeJS.ProcessEnv,
      },
    );
    let output = '';
    shell.stdout.on('data', (chunk) => (output += chunk));
    await eventually(() => expect(output).toContain('Site:'));

    const { pid } = JSON.parse(await readFile(join(dataDir, 'lock.json'), 'utf8'));
    onTestFinished(() => void (shell.stdout.closed || process.kill(pid, 'SIGKILL')));

    shell.kill('SIGTERM');
    // Its output closes only when the server, which shares it, has ended too.
    await once(shell, 'close');
    expect(output).toContain("Stopping on npm's exit");
  },
);
