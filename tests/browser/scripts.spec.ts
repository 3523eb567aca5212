import type { Page } from '@playwright/test';
import { expect, FORM_ISLAND, holdBack, test, visit } from './fixtures';

async function type(page: Page, email: string) {
  await page.getByLabel('Your name').fill('Kavitha');
  await page.getByLabel('Your email').fill(email);
  await page.getByLabel('Your Message').fill('Typed early');
}

const send = (page: Page) => page.getByRole('button', { name: 'Send Message' }).press('Enter');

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
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts: Node[] = [];
    while (walker.nextNode())
      if (!walker.currentNode.parentElement!.matches('textarea, script'))
        texts.push(walker.currentNode);
    for (const text of texts) {
      const font = Object.assign(document.createElement('font'), { textContent: text.textContent });
      text.parentNode!.replaceChild(font, text);
    }
  },
};

for (const [name, addOn] of Object.entries(ADD_ONS)) {
  test(`text typed before the island is checked and sent, when an add-on ${name}`, async ({
    page,
    mail,
    sender,
  }) => {
    const email = page.getByLabel('Your email');
    const release = await holdBack(page, FORM_ISLAND);
    await page.goto('/contact');
    await type(page, 'early@');
    await page.evaluate(addOn);
    release();
    // Only the island knows that this address is wrong.
    await expect(email).toHaveAttribute('aria-invalid');
    await expect(page.getByLabel('Your Message')).toBeFocused();

    for (const [typed, said] of [
      ['early@', 'Enter a valid email'],
      ['', 'Enter your email'],
      ['early@gmial.com', 'Did you mean early@gmail.com?'],
    ] as const) {
      await email.fill(typed);
      await send(page);
      await expect(email).toHaveAccessibleDescription(said);
      await page.evaluate(addOn);
    }
    await email.fill(sender);
    await expect(email).toHaveAccessibleDescription('');
    await send(page);
    await expect(page.getByRole('alert')).toContainText('Success');
    await expect
      .poll(() => mail.received.find(({ body }) => body.email === sender)?.body)
      .toMatchObject({ name: 'Kavitha', messsage: 'Typed early' });
  });
}

test('what autofill enters without an event is sent', async ({ page }) => {
  await visit(page, '/contact');
  await send(page);
  await expect(page.getByRole('alert')).toContainText('Failed');
  await page.evaluate(() => {
    const values = { name: 'Kavitha', email: 'autofill@plant.in', messsage: 'Filled in' };
    for (const [name, value] of Object.entries(values)) {
      document.querySelector<HTMLInputElement>(`form [name=${name}]`)!.value = value;
    }
  });
  await send(page);
  await expect(page.getByRole('alert')).toContainText('Success');
});

test('a press of Send waits for an island that is on its way', async ({ page }) => {
  const release = await holdBack(page, FORM_ISLAND);
  await page.clock.install();
  await visit(page, '/contact');
  // The press's patience must not run out because this machine is busy.
  await page.clock.pauseAt(Date.now() + 600_000);
  await type(page, 'waited@plant.in');
  await send(page);
  release();
  await expect(page.getByLabel('Your Message')).toHaveValue('');
  await expect(page).toHaveURL('/contact');
});

test('when the island never arrives, the dialog opens and goes as plain HTML', async ({
  page,
  mail,
  sender,
}) => {
  await holdBack(page, FORM_ISLAND);
  await visit(page, '/');
  await page.getByRole('link', { name: 'Connect Now: EPR Services' }).click();
  const dialog = page.getByRole('dialog', { name: 'EPR Services' });
  await dialog.getByLabel('Your name').fill('Kavitha');
  await dialog.getByLabel('Your email').fill(sender);
  const answer = await holdBack(page, '**/healthz');
  await dialog.getByRole('button', { name: 'Ok' }).click();
  await expect(dialog.getByRole('status')).toHaveText('Form submit is in progress');
  answer();
  await expect(page).toHaveURL(/\/enquiry\/sent\?reference=/);
  await expect
    .poll(() => mail.received.find(({ body }) => body.email === sender)?.body.subject)
    .toBe('EPR Services');
});

test('after a deploy has removed the island, an open tab still sends, and drops its draft', async ({
  page,
  allowedErrors,
}) => {
  allowedErrors.push(/status of 40[04]/);
  await page.route(FORM_ISLAND, (route) => route.fulfill({ status: 404 }));
  await visit(page, '/contact');
  await type(page, 'deploy@');
  await send(page);
  await expect(page.getByLabel('Your email')).toHaveAccessibleDescription('Enter a valid email');
  await page.getByLabel('Your email').fill('deploy@plant.in');
  await send(page);
  await expect(page).toHaveURL(/\/enquiry\/sent\?reference=/);

  await visit(page, '/contact');
  await expect(page.getByLabel('Your Message')).toHaveValue('');
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain('deploy');
});

test('a browser that refuses storage still sends', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'sessionStorage', {
      get() {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    }),
  );
  await visit(page, '/contact');
  await type(page, 'private@plant.in');
  await send(page);
  await expect(page.getByRole('alert')).toContainText('Success');
});
