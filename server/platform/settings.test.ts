import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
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
});

const ENV_FILE = '# Mail\r\nexport ENQUIRY_TO = "a@b.test"\r\n\r\nHOST=0.0.0.0\r\nPORT=8080';

test.each([
  ['UTF-8', Buffer.from(ENV_FILE)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${ENV_FILE.slice(8)}`)],
  ['UTF-16 from PowerShell', Buffer.from(`\ufeff${ENV_FILE}`, 'utf16le')],
])('a .env saved as %s is read, and the environment wins over it', (_name, bytes) => {
  const folder = mkdtempSync(join(tmpdir(), 'ermc-env-'));
  vi.stubEnv('HOST', '::1').stubEnv('PORT', undefined).stubEnv('ENQUIRY_TO', undefined);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });
  writeFileSync(join(folder, '.env'), bytes);
  expect(readEnvironment(join(folder, '.env'))).toMatchObject({
    ENQUIRY_TO: 'a@b.test',
    PORT: '8080',
    HOST: '::1',
  });
});

test.each(['.env.example', 'docs/configuration.md'])('%s names every setting', (file) => {
  const text = readFileSync(file, 'utf8');
  expect(SETTING_NAMES.filter((name) => !new RegExp(`\\b${name}\\b`).test(text))).toEqual([]);
});
