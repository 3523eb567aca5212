import { service } from '../../support/content';
import { asVisitor, expect, field, openStudio, test } from './fixtures';

test('Preview opens the field that is clicked, and shows the draft to staff alone', async ({
  page,
  site,
  allowedErrors,
}) => {
  // The Studio says this when the frame takes five seconds, and then connects all the same.
  allowedErrors.push(/Unable to connect to visual editing/);
  await openStudio(page, 'presentation');
  const frame = page.frameLocator('iframe');
  const heading = frame.getByRole('heading', { name: 'Our Services' });

  await expect(heading).toHaveAttribute('data-sanity');
  await expect(frame.locator('[data-section]:not([data-sanity])')).toHaveCount(0);

  const input = page.locator('input[value="Our Services"]');
  // A click before the Studio and the page have found each other is an ordinary click.
  await expect(async () => {
    await heading.hover({ position: { x: 5, y: 20 } });
    await heading.click();
    await expect(input).toBeVisible({ timeout: 5000 });
  }).toPass();
  await input.fill('Our Services, in draft');

  await expect(heading).toHaveText('Our Services, in draft');
  expect((await asVisitor(site, '/')).html).not.toContain('in draft');

  await test.step('the page is not reloaded, and what was replaced works and can be clicked', async () => {
    await frame.locator('html').evaluate((html) => (html.dataset.sameDocument = ''));
    await input
      .or(page.locator('input[value="Our Services, in draft"]'))
      .fill('Our Services, again');
    await expect(heading).toHaveText('Our Services, again');
    await expect(heading).toHaveAttribute('data-sanity');
    await expect(frame.locator('html')).toHaveAttribute('data-same-document');
    await expect(frame.getByRole('button', { name: 'Slide 2 of 3' })).toBeVisible();
  });

  await test.step("a link leads on, and the Studio's address follows", async () => {
    await frame.getByRole('link', { name: 'Awards', exact: true }).last().click();
    await expect(page).toHaveURL(/page-awards.*preview=.*about\/founder/);
    await expect(frame.locator('h1')).toHaveAttribute('data-sanity');
  });

  await test.step('the page and its form stay while its address is changed', async () => {
    await site.client.create(service('roving', { _id: 'drafts.roving', orderRank: '0|100000:' }));
    await page.locator('input[value$="/about/founder"]').fill('/services/roving');
    await page.keyboard.press('Enter');
    await expect(frame.locator('h1')).toHaveAttribute('data-sanity', /roving/);
    await field(page, 'slug').fill('');
    await field(page, 'slug').fill('roved');
    await expect(page).toHaveURL(/preview=.*services\/roved/);
    await field(page, 'title').fill('Roved');
    await expect(frame.locator('h1')).toHaveText('Roved');
  });

  await test.step('outside the Studio, a bar leads back to the published site', async () => {
    await page.goto('/');
    await page
      .getByRole('link', { name: 'You are seeing drafts. Show the published site' })
      .click();
    await expect(page.getByRole('heading', { name: 'Our Services', exact: true })).toBeVisible();
  });
});
