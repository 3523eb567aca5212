import type { Page } from '@playwright/test';
import { expect, holdBack, hydrated, test, visit } from './fixtures';

const SCRIPTS = '**/assets/*.js';

async function type(page: Page, email: string) {
  await page.getByLabel('Your name').fill('Kavitha');
  await page.getByLabel('Your email').fill(email);
  await page.getByLabel('Your Message').fill('Typed early');
}

const ADD_ONS: Record<string, () => void> = {
  'changes nothing': () => {},
  'adds to the head and before the body': () => {
    document.head.prepend(document.createElement('script'));
    document.body.before(document.createElement('div'));
    document.body.prepend(document.createElement('div'));
  },
  'adds its own element beside an input': () => {
    document.querySelector('textarea')!.before(document.createElement('spell-checker'));
  },
  'translates every text': () => {
    const walker = document.createTreeWalker(
      document.getElementById('root')!,
      NodeFilter.SHOW_TEXT,
    );
    const texts: Node[] = [];
    while (walker.nextNode())
      if (walker.currentNode.parentNode!.nodeName !== 'TEXTAREA') texts.push(walker.currentNode);
    for (const text of texts) {
      const font = Object.assign(document.createElement('font'), { textContent: text.textContent });
      text.parentNode!.replaceChild(font, text);
    }
  },
};

for (const [index, [name, addOn]] of Object.entries(ADD_ONS).entries()) {
  test(`text typed before the scripts is sent, when an add-on ${name}`, async ({
    page,
    mail,
    allowedErrors,
  }) => {
    // React reports that it had to rebuild a page that was changed under it.
    if (index > 1) allowedErrors.push(/Minified React error #4(18|22|23|25)/);
    const email = `early${index}@plant.in`;
    const release = await holdBack(page, SCRIPTS);
    await page.goto('/contact');
    await type(page, email);
    await page.evaluate(addOn);
    release();
    await hydrated(page);

    await expect(page.getByLabel('Your Message')).toHaveValue('Typed early');
    await expect(page.getByLabel('Your Message')).toBeFocused();
    await expect(page.getByRole('banner')).toHaveCSS('position', 'sticky');

    await page.evaluate(addOn);
    await page.getByRole('button', { name: 'Send Message' }).click();
    await expect(page.getByRole('alert')).toContainText('Success');
    await expect
      .poll(() => mail.received.find(({ body }) => body.email === email)?.body.name)
      .toBe('Kavitha');
    await page.getByRole('link', { name: 'About us' }).first().click();
    await expect(page).toHaveTitle(/^About/);
    await expect(page.locator('h1')).toBeVisible();
  });
}

test('what autofill enters without an event is sent', async ({ page }) => {
  await visit(page, '/contact');
  await page.evaluate(() => {
    const values = { name: 'Kavitha', email: 'autofill@plant.in', messsage: 'Filled in' };
    for (const [name, value] of Object.entries(values)) {
      document.querySelector<HTMLInputElement>(`form [name=${name}]`)!.value = value;
    }
  });
  await page.getByRole('button', { name: 'Send Message' }).press('Enter');
  await expect(page.getByRole('alert')).toContainText('Success');
});

test("an early tap on 'Connect Now' opens the dialog once the scripts arrive", async ({ page }) => {
  const release = await holdBack(page, SCRIPTS);
  await page.goto('/');
  // The tap's patience must not run out because this machine is busy.
  await page.evaluate(() => {
    const { setTimeout } = window;
    Object.assign(window, {
      setTimeout: (run: () => void, ms = 0) => (ms === 2500 ? 0 : setTimeout(run, ms)),
    });
  });
  await page.getByRole('link', { name: 'Connect Now: EPR Services' }).click();
  release();
  await expect(page.getByRole('dialog', { name: 'EPR Services' })).toBeVisible();
});

test('when the scripts never arrive, an early submit goes as plain HTML', async ({ page }) => {
  await holdBack(page, SCRIPTS);
  await page.goto('/contact');
  await type(page, 'stalled@plant.in');
  await page.getByRole('button', { name: 'Send Message' }).click();
  await expect(page).toHaveURL('/enquiry/sent');
});

test('after a deploy has removed its files, an open tab still sends and navigates', async ({
  page,
  allowedErrors,
}) => {
  allowedErrors.push(/status of 404/, /Error loading route module/, /dynamically imported module/);
  await visit(page, '/contact');
  await page.route('**/assets/*.js', (route) => route.fulfill({ status: 404 }));
  await type(page, 'deploy@plant.in');
  await page.getByRole('button', { name: 'Send Message' }).press('Enter');
  await expect(page).toHaveURL('/enquiry/sent');

  await page.unrouteAll();
  await visit(page, '/contact');
  await page.route('**/assets/*.js', (route) => route.fulfill({ status: 404 }));
  await page.getByLabel('Your name').fill('Still typing');
  const link = page.getByRole('contentinfo').getByRole('link', { name: 'ESG' });
  const prefetchFailed = page.waitForEvent('console', (message) =>
    /Error loading route/.test(message.text()),
  );
  await link.hover();
  await prefetchFailed;
  await expect(page.getByLabel('Your name')).toHaveValue('Still typing');
  await link.click();
  await expect(page).toHaveURL('/services/esg');
  await expect(page.locator('h1')).toHaveText(/ESG/);
});
