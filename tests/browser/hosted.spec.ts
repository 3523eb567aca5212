import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { encodeSignatureHeader, SIGNATURE_HEADER_NAME } from '@sanity/webhook';
import { ermcContent, scratchFolder } from '../support/content';
import { startDataset } from '../support/dataset';
import { startFaultyApi } from '../support/faulty-api';
import { TOKEN } from '../support/site';
import { ENQUIRY_TO, expect, test, visit } from './fixtures';

const SECRET = 'webhook-secret';

test('with hosted Sanity: seed, webhook, then an outage across a restart', async ({
  page,
  browser,
  mail,
  ownSite,
}) => {
  const [hosted, scratch] = await Promise.all([
    startDataset({ projectId: 'abc123' }),
    scratchFolder(),
  ]);
  const api = await startFaultyApi(hosted.apiHost);
  const settings = {
    DATA_DIR: scratch.dir,
    SANITY_PROJECT_ID: 'abc123',
    SANITY_API_HOST: api.apiHost,
    SANITY_API_TOKEN: TOKEN,
    SANITY_WEBHOOK_SECRET: SECRET,
    MAIL_API_URL: mail.url,
    ENQUIRY_TO,
  };
  const site = await ownSite(settings);
  const textAt = async (url: string) => (await fetch(url)).text();

  await test.step('a start seeds nothing, and /cms is off', async () => {
    expect(await hosted.client.fetch('count(*)')).toBe(0);
    await expect(site.client.fetch('count(*)')).rejects.toMatchObject({ statusCode: 404 });
    expect(await textAt(site.url)).not.toContain('Greener Tomorrow');
  });

  await test.step('the command seeds it, and pictures come from the hosted service', async () => {
    expect((await ermcContent(scratch.dir, settings, 'seed')).status).toBe(0);
    await expect.poll(() => textAt(site.url)).toContain('Greener Tomorrow');
    await visit(page, `${site.url}/services/esg`);
    const picture = page.locator('main img').first();
    await expect(picture).toHaveAttribute('src', new RegExp(`^${api.apiHost}/images/abc123/`));
    await expect
      .poll(() => picture.evaluate((img: HTMLImageElement) => img.naturalWidth))
      .toBeGreaterThan(0);
    await page.goto('about:blank');
  });

  await test.step('a download is sent from its own address', async () => {
    const [path] = /\/files\/[a-z-]+\.pdf/.exec(await textAt(`${site.url}/services`))!;
    const response = await fetch(site.url + path, { redirect: 'manual' });
    expect(await response.text()).toMatch(/^%PDF/);
  });

  await test.step('a webhook shows an edit on the next request', async () => {
    await hosted.client.patch('counter-years').set({ label: 'Years in practice' }).commit();
    const signature = await encodeSignatureHeader('{}', Date.now(), SECRET);
    const headers = { [SIGNATURE_HEADER_NAME]: signature };
    await fetch(`${site.url}/api/sanity-webhook`, { method: 'POST', body: '{}', headers });
    expect(await textAt(site.url)).toContain('Years in practice');
    await expect
      .poll(() => readFile(join(scratch.dir, 'last-good/abc123.production.json'), 'utf8'))
      .toContain('Years in practice');
  });

  await site.stop('SIGKILL');
  api.failWith('429', /\/data\//);
  const restarted = await ownSite(settings);
  expect(await textAt(restarted.url)).toContain('Years in practice');

  for (const javaScriptEnabled of [true, false]) {
    await test.step(`a page never opened before takes an enquiry, with JavaScript ${javaScriptEnabled ? 'on' : 'off'}`, async () => {
      const email = `outage-${javaScriptEnabled}@plant.co.in`;
      const tab = await browser.newPage({ javaScriptEnabled });
      await tab.goto(`${restarted.url}/services/annual-returns`);
      await expect(tab.getByRole('heading', { level: 1 })).toHaveText('Annual Returns');
      const form = tab.getByRole('form', { name: 'Enquiry' });
      await form.getByLabel('Your name').fill('Kavitha');
      await form.getByLabel('Your email').fill(email);
      await form.getByLabel('Your Message').fill('Form V is due.');
      await form.getByRole('button', { name: 'Send Message' }).press('Enter');
      await expect(tab.getByText('Thanks for sending email.')).toBeVisible();
      await expect.poll(() => mail.received.map(({ body }) => body.email)).toContain(email);
      await tab.close();
    });
  }

  await restarted.stop();
  await api.close();
  await Promise.all([hosted.close(), scratch.remove()]);
});
