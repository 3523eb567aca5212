import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import fc from 'fast-check';
import { parseConnectionUrl } from 'nodemailer/lib/shared';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readEnvironment } from './env-file';
import { readSettings, SETTING_NAMES } from './settings';

test('no settings at all is a working site on this machine', () => {
  expect(readSettings({ PORT: '', MAIL_API_URL: '  ' })).toMatchObject({
    port: 3000,
    host: '127.0.0.1',
    dataDir: resolve('data'),
    mail: { apiUrl: undefined },
    sanity: { hosted: false, projectId: 'local', dataset: 'production' },
  });
});

test("the mail API's address is used as given, and the site's is cut to its origin", () => {
  const settings = readSettings({
    MAIL_API_URL: ' https://mail.test/api/Mail/ ',
    SITE_URL: 'https://ERMC.test/',
  });
  expect(settings.mail.apiUrl).toBe('https://mail.test/api/Mail/');
  expect(settings.siteUrl).toBe('https://ermc.test');
});

test.each([
  ['PORT', 'eighty'],
  ['PORT', '70000'],
  ['PORT', '80 80'],
  ['TRUST_PROXY', 'true'],
  ['SITE_URL', 'ermc.test'],
  ['SITE_URL', 'https://ermc.test/site'],
  ['MAIL_API_URL', 'localhost:9000/api/Mail/'],
  ['SMTP_URL', 'https://user:secret@mail.test'],
  ['ENQUIRY_TO', 'nobody'],
  ['ENQUIRY_CC', 'a@b.test\nBcc: c@d.test'],
  ['ENQUIRY_RATE_LIMIT', '0'],
  ['WEBHOOK_URL', 'crm.test/secret'],
  ['WEBHOOK_SECRET', 'a secret that someone made up, and is long'],
  ['WEBHOOK_SECRET', `whsec_${btoa('k'.repeat(23))}`],
  ['WEBHOOK_SECRET', `whsec_${btoa('k'.repeat(65))}`],
  ['RETENTION_MONTHS', '11'],
  ['DATABASE_URL', 'mysql://user:secret@db.test'],
  ['SANITY_DATASET', 'Not a name'],
])('%s=%j is refused in one line that names it and leaves its value out', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(
    new RegExp(`^${name} (?!.*secret)[^\\n]+$`),
  );
});

test('a setting that needs a partner names the partner', () => {
  expect(() => readSettings({ ADMIN_EMAIL: 'a@b.test' })).toThrow(/^ADMIN_PASSWORD must be set/);
  expect(() => readSettings({ WEBHOOK_URL: 'https://crm.test' })).toThrow(
    /^WEBHOOK_SECRET must be set/,
  );
  expect(() => readSettings({ WEBHOOK_SECRET: btoa('k'.repeat(32)) })).toThrow(
    /^WEBHOOK_URL must be set/,
  );
});

describe.each([
  [
    'SMTP_URL',
    'smtp',
    (url: string) => {
      const { host, auth } = parseConnectionUrl(url);
      return { host, password: auth?.pass };
    },
  ],
  [
    'DATABASE_URL',
    'postgres',
    (url: string) => {
      // It reads the address, and connects only when asked to.
      const { host, password } = new pg.Client(url);
      return { host, password };
    },
  ],
])('a password in %s', (name, scheme, asClientReads) => {
  const urlWith = (password: string) => `${scheme}://me@firm.test:${password}@127.0.0.1:2525`;

  test.each(['Pass@2026/x', '2026/x', 'Pass/x', 'Pass@2026#x', 'Pass@word?x=1', '50%bad'])(
    'such as %s is refused with the cure, and is not repeated',
    (password) => {
      const read = () => readSettings({ [name]: urlWith(password) });
      expect(read).toThrow(new RegExp(`^${name} has a sign in its .* write @ as %40, / as %2F`));
      expect(read).not.toThrow(password);
    },
  );

  test('reaches the client whole or is refused, and always reaches it when escaped', () => {
    const unit = fc.constantFrom(...'Pw20@/#?:%&= \\[]+$é');
    fc.assert(
      fc.property(fc.string({ unit, minLength: 1 }), (password) => {
        const escaped = urlWith(encodeURIComponent(password));
        readSettings({ [name]: escaped });
        expect(asClientReads(escaped)).toEqual({ host: '127.0.0.1', password });

        // Nobody can tell whether %20 was meant as it stands.
        fc.pre(!/%\d\d/.test(password));
        try {
          readSettings({ [name]: urlWith(password) });
        } catch (error) {
          expect((error as Error).message).toContain('has a sign');
          return;
        }
        expect(asClientReads(urlWith(password))).toEqual({ host: '127.0.0.1', password });
      }),
      { seed: 12, numRuns: 300 },
    );
  });

  test('is not confused with an @ in an option', () => {
    expect(() => readSettings({ [name]: `${scheme}://127.0.0.1/db?user=me@firm` })).not.toThrow();
  });
});

test('a password in MAIL_API_URL is held to the same, and an @ further on is no password', () => {
  const read = (MAIL_API_URL: string) => () => readSettings({ MAIL_API_URL });
  for (const password of ['Pass@2026/x', 'Pass/x', 'Pass#1'])
    expect(read(`https://site:${password}@127.0.0.1/`)).toThrow('has a sign');
  for (const rest of ['me:P%40ss@127.0.0.1/', '127.0.0.1:8/me@firm.test', '[::1]/?to=me@firm.test'])
    expect(read(`https://${rest}`)).not.toThrow();
});

function readFile(content: string | Buffer, env = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'ermc-env-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, '.env'), content);
  return readEnvironment(join(folder, '.env'), env as NodeJS.ProcessEnv);
}

test.each([
  ['ADMIN_PASSWORD=long-secret-pass#2026', /cut short at a #.*ADMIN_PASSWORD='…'/],
  ['ADMIN_PASSWORD=#1secret', /cut short at a #/],
  ['ADMIN_PASSWORD=my secret is #1', /cut short at a #/],
  ["ADMIN_PASSWORD='it's#secret'", /cut short at a #/],
  ['export SANITY_WEBHOOK_SECRET = "secret#1', /cut short at a #/],
  ['SMTP_URL=smtp://me:2026#secret@127.0.0.1', /cut short at a #.*%23/],
  [String.raw`DATA_DIR="D:\new\secret"`, /line break.*backslash/],
  ["ADMIN_PASSWORD='a-long-secret", /quote that is not closed/],
  ['ADMIN_PASSWORD=“a long secret”', /curly quotes/],
])('the line %s in .env is refused, unless the environment overrides it', (line, cure) => {
  const name = /[A-Z_]{4,}/.exec(line)![0];
  expect(() => readFile(line)).toThrow(new RegExp(`^${name} in \\S+ (?!.*secret)`));
  expect(() => readFile(line)).toThrow(cure);
  expect(readFile(line, { [name]: 'set' })[name]).toBe('set');
});

test.each([
  ["ADMIN_PASSWORD='pass#2026' # the first admin", 'pass#2026'],
  ['ADMIN_PASSWORD="it\'s #1"', "it's #1"],
  ['ADMIN_PASSWORD=pass # not#this', 'pass'],
  ['ENQUIRY_TO=a@b.test #sales\n#ENQUIRY_TO=c#d', 'a@b.test'],
  ['PORT=80#http', '80'],
  ['NOT_OURS=a#b', 'a'],
])('the line %j in .env gives %j', (line, value) => {
  expect(Object.values(readFile(line))).toEqual([value]);
});

const ENV_FILE = '# Mail\r\nexport ENQUIRY_TO = "a@b.test"\r\n\r\nHOST=0.0.0.0\r\nPORT=8080';

test.each([
  ['UTF-8', Buffer.from(ENV_FILE)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${ENV_FILE.slice(8)}`)],
  ['UTF-16 from PowerShell', Buffer.from(`\ufeff${ENV_FILE}`, 'utf16le')],
])('a .env saved as %s is read, and the environment wins over it', (_name, bytes) => {
  expect(readFile(bytes, { HOST: '::1' })).toMatchObject({
    ENQUIRY_TO: 'a@b.test',
    PORT: '8080',
    HOST: '::1',
  });
});

test.each(['.env.example', 'docs/configuration.md'])('%s names every setting', (file) => {
  const text = readFileSync(file, 'utf8');
  expect(SETTING_NAMES.filter((name) => !new RegExp(`\\b${name}\\b`).test(text))).toEqual([]);
});
