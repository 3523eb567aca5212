/**
 * Proves that the package works outside the checkout, from the tarball and from a git URL:
 * `npm run test:package`. It takes minutes and needs the registry, so `npm test` leaves it out.
 * It checks the last commit, not the files as they stand. Name `tarball` or `git` to try one alone,
 * or the path of a tarball that is packed already.
 */
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { wordPressExport } from '../tests/support/wordpress';

const ADMIN = { email: 'admin@example.com', password: 'correct horse battery staple' };
const BUILD_TOOLS = ['vite', 'esbuild', 'rollup', 'tsx', 'typescript', 'sanity', '@remix-run/dev'];
const ERMC = ['exec', '--no', '--', 'ermc'];

const NPM = process.env.npm_execpath ?? assert.fail('Run this through npm: npm run test:package');
/** As in a new terminal: npm would otherwise pass this project's settings on to the other. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_/.test(name)),
) as NodeJS.ProcessEnv;

function run(cwd: string, program: string, ...args: string[]): string {
  return execFileSync(program, args, {
    cwd,
    env,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
}

const npm = (cwd: string, ...args: string[]): string => run(cwd, process.execPath, NPM, ...args);

async function get(url: string, cookie = ''): Promise<string> {
  const response = await fetch(url, { headers: { cookie }, redirect: 'manual' });
  assert.equal(response.status, 200, url);
  return response.text();
}

async function useSite(url: string): Promise<void> {
  const post = (path: string, form: Record<string, string>): Promise<Response> =>
    fetch(url + path, { method: 'POST', body: new URLSearchParams(form), redirect: 'manual' });
  const follow = (html: string, address: RegExp, cookie = ''): Promise<string> => {
    const found = address.exec(html)?.[0] ?? assert.fail(`No address is like ${address}`);
    return get(url + found.replaceAll('&amp;', '&'), cookie);
  };

  const home = await get(`${url}/`);
  await follow(home, /\/assets\/[\w.-]+\.js/);
  await follow(home, /\/cms\/images\/[^\s"\\]+(?= \d+w)/);
  await post('/api/enquiry', {
    name: 'Kavitha',
    email: 'kavitha@example.com',
    messsage: 'We need a consent renewed.',
  });

  const cookie = (await post('/staff/login', ADMIN)).headers.get('set-cookie')?.split(';')[0];
  await follow(await get(`${url}/studio`, cookie), /\/studio\/assets\/[\w.-]+\.js/, cookie);
  assert.match(await get(`${url}/staff/inbox`, cookie), /Kavitha/);
}

/** These readers load libraries that nothing else needs, so only using them shows one missing. */
async function moveIn(folder: string, url: string): Promise<void> {
  const files = {
    'export.xml': wordPressExport([{ id: 7, content: '<p>From the <b>old</b> site.</p>' }]),
    'redirects.csv': 'Old;New\r\n/our-services.html;/services\r\n',
  };
  for (const [name, text] of Object.entries(files)) {
    await writeFile(join(folder, name), text);
    npm(folder, ...ERMC, 'content', 'import', name);
  }
  const leadsTo = async (path: string): Promise<string | null> =>
    (await fetch(url + path, { redirect: 'manual' })).headers.get('location');
  assert.equal(await leadsTo('/?p=7'), '/insights/entry-7');
  assert.equal(await leadsTo('/our-services.html'), '/services');
  assert.match(await get(`${url}/insights/entry-7`), /From the <strong>old/);
}

async function installAndUse(folder: string, from: string): Promise<void> {
  await mkdir(folder);
  await writeFile(join(folder, 'package.json'), '{"private":true}');
  npm(folder, 'install', '--no-audit', '--no-fund', '--loglevel=error', from);
  assert.deepEqual(
    BUILD_TOOLS.filter((name) => existsSync(join(folder, 'node_modules', name))),
    [],
  );
  assert.deepEqual(
    await readdir(join(folder, 'node_modules/ermc-site/deploy')),
    await readdir('deploy'),
  );

  const settings = `PORT=0\nADMIN_EMAIL=${ADMIN.email}\nADMIN_PASSWORD=${ADMIN.password}\n`;
  await writeFile(join(folder, '.env'), settings);
  const site = spawn(process.execPath, [NPM, ...ERMC, 'start'], {
    cwd: folder,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(site, 'close');
  try {
    let output = '';
    site.stdout.on('data', (chunk: Buffer) => (output += chunk.toString()));
    while (!/^Studio:/m.test(output) && site.exitCode === null) await sleep(100);
    const url = /^Site: +(\S+)/m.exec(output)?.[1] ?? assert.fail(`It did not start: ${output}`);
    await useSite(url);
    await moveIn(folder, url);
    npm(folder, ...ERMC, 'content', 'validate');
    npm(folder, ...ERMC, 'backup', 'backup.tar.gz');
  } finally {
    site.kill();
    await closed;
  }
  assert.ok(existsSync(join(folder, 'data', 'records.db')), 'The data is in the current folder');
  assert.match(npm(folder, ...ERMC, 'restore', 'backup.tar.gz', '--force'), /applications: 1\./);
}

const scratch = await mkdtemp(join(tmpdir(), 'ermc-package-'));

function clone(): string {
  const folder = join(scratch, 'clone');
  if (!existsSync(folder)) run('.', 'git', 'clone', '--quiet', '.', folder);
  return folder;
}

const SOURCES: Record<string, () => string> = {
  tarball: () => join(clone(), npm(clone(), 'pack', '--silent').trim()),
  git: () => `git+${pathToFileURL(clone()).href}`,
};

try {
  const named = process.argv.slice(2);
  for (const way of named.length > 0 ? named : Object.keys(SOURCES)) {
    const source = SOURCES[way]?.() ?? resolve(way);
    await installAndUse(join(scratch, `from ${basename(way, '.tgz')}`), source);
    console.log(
      `From ${way} it installs, serves, takes an enquiry, imports, backs up and restores, on Node ${process.versions.node}.`,
    );
  }
} finally {
  await rm(scratch, { recursive: true, force: true });
}
