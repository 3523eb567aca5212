import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { chmod, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { onPath } from './programs';

export const NGINX = onPath('openssl') && onPath('nginx');

/** Vitest's global set-up: says once what a run without nginx leaves out. */
export function setup(): void {
  if (!NGINX) console.warn('Skipping the test of deploy/nginx.conf: it needs nginx and openssl.');
}

/** Ports that are free now. nginx cannot choose its own and say which. */
export async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

/** Runs deploy/nginx.conf on loopback. Only its addresses and the paths of its files are changed. */
export async function startNginx(siteUrl: string, [httpPort, httpsPort]: number[]) {
  const dir = await mkdtemp(join(tmpdir(), 'ermc-nginx-'));
  // Started by root, its workers are another user.
  await chmod(dir, 0o755);
  const certificate =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=test -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem';
  execFileSync('openssl', certificate.split(' '), { cwd: dir, stdio: 'pipe' });

  const site = (await readFile('deploy/nginx.conf', 'utf8'))
    .replace('127.0.0.1:3000', new URL(siteUrl).host)
    .replace(/^ *listen \[::\].*\n/gm, '')
    .replace('listen 80', `listen 127.0.0.1:${httpPort}`)
    .replace('listen 443', `listen 127.0.0.1:${httpsPort}`)
    .replaceAll('https://www.example.com', `https://127.0.0.1:${httpsPort}`)
    .replace(
      /\/etc\/letsencrypt\/live\/www\.example\.com|\/var\/log\/nginx|\/var\/www\/html/g,
      dir,
    );
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (use) => `${use}_temp_path ${use};`,
  );
  const whole = `daemon off; pid nginx.pid; error_log stderr; events {} http { access_log off; ${temporary.join(' ')}\n${site}}`;
  await writeFile(join(dir, 'nginx.conf'), whole);

  const nginx = spawn(NGINX!, ['-p', dir, '-c', 'nginx.conf'], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const closed = once(nginx, 'close');
  let errors = '';
  nginx.stderr.on('data', (chunk) => (errors += chunk));
  // It writes this once it is listening.
  while (!existsSync(join(dir, 'nginx.pid'))) {
    if (nginx.exitCode !== null) throw new Error(`nginx did not start: ${errors}`);
    await sleep(20);
  }

  return {
    /** It stands for certbot's web root too. */
    dir,
    ca: await readFile(join(dir, 'fullchain.pem')),
    accessLog: () => readFile(join(dir, 'ermc.log'), 'utf8'),
    /** The site's own error log, and the one that nginx falls back on. */
    errorLogs: async () => errors + (await readFile(join(dir, 'ermc-error.log'), 'utf8')),
    async stop() {
      nginx.kill();
      await closed;
      await rm(dir, { recursive: true, force: true });
    },
  };
}
