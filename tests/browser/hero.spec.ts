import type { Page } from '@playwright/test';
import { expect, expectAccessible, test, visit } from './fixtures';

const hero = (page: Page) => page.getByRole('region', { name: 'Introduction' });
const dot = (page: Page, slide: number) =>
  hero(page).getByRole('button', { name: `Slide ${slide} of 3` });
const isPlaying = (page: Page) =>
  page
    .locator('video')
    .evaluate((video: HTMLVideoElement) => !video.paused && video.currentTime > 0);

/** The page's own clock stands still, and moves only when the test moves it. */
async function visitWithClock(page: Page) {
  await page.route(/\.(mp4|webm)$/, (route) => route.fulfill({ status: 204 }));
  await page.clock.install();
  await visit(page, '/');
  await hero(page).getByRole('button', { name: 'Pause' }).click();
  await dot(page, 1).click();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await page.clock.runFor(4000);
  await hero(page).getByRole('button', { name: 'Play' }).click();
}

function setVisibility(page: Page, value: DocumentVisibilityState) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'visibilityState', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);
}

test.describe('with motion', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  test('a slide rests five seconds, moves in three, and the last leads to the first', async ({
    page,
  }) => {
    await visitWithClock(page);
    const left = async () => (await page.locator('h1').boundingBox())!.x;
    const atRest = await left();
    await page.clock.runFor(4900);
    expect(await left()).toBe(atRest);
    await page.clock.runFor(600);
    expect(await left()).toBeLessThan(atRest);
    await page.clock.runFor(7400);
    await expect(dot(page, 2)).toHaveAttribute('aria-current', 'true');
    await page.clock.runFor(3400);
    await expect(dot(page, 3)).toHaveAttribute('aria-current', 'true');
    await page.clock.runFor(8200);
    await expect(dot(page, 1)).toHaveAttribute('aria-current', 'true');
  });

  test('it stops while the page is hidden, and goes on when it is shown', async ({ page }) => {
    await visitWithClock(page);
    await setVisibility(page, 'hidden');
    await page.clock.runFor(9000);
    await expect(dot(page, 1)).toHaveAttribute('aria-current', 'true');
    await setVisibility(page, 'visible');
    await page.clock.runFor(9000);
    await expect(dot(page, 2)).toHaveAttribute('aria-current', 'true');
  });

  test('the video plays muted and looping, until it is paused', async ({ page }) => {
    await visit(page, '/');
    await expect.poll(() => isPlaying(page)).toBe(true);
    await expect(page.locator('video')).toHaveJSProperty('muted', true);
    await expect(page.locator('video')).toHaveJSProperty('loop', true);
    await hero(page).getByRole('button', { name: 'Pause' }).click();
    await expect.poll(() => isPlaying(page)).toBe(false);
    await expectAccessible(page);
  });

  test('Save-Data gets the still picture and no video', async ({ page }) => {
    await page.addInitScript(() =>
      Object.defineProperty(navigator, 'connection', { value: { saveData: true } }),
    );
    await visit(page, '/');
    await expect(dot(page, 1)).toBeVisible();
    await expect(page.locator('video')).toHaveCount(0);
    await expect(hero(page).locator('img')).toBeVisible();
  });
});

test('under reduced motion nothing plays, and the dots still work', async ({ page }) => {
  await visit(page, '/');
  await dot(page, 3).click();
  await expect(hero(page).getByRole('heading').nth(2)).toBeInViewport();
  await expect(page.locator('video')).toHaveCount(0);
  await expect(hero(page).getByRole('button', { name: 'Pause' })).toHaveCount(0);
});

test('one slide stands still, and with none the hero is left out', async ({ page, ownSite }) => {
  const { url, client } = await ownSite();
  await client.patch('page-home').unset(['sections[0].slides[1:]']).commit();
  await visit(page, url);
  await expect(hero(page).getByRole('heading')).toHaveText(['Innovating for a Greener Tomorrow']);
  await expect(hero(page).getByRole('button')).toHaveCount(0);

  await client.patch('page-home').set({ 'sections[0].slides': [] }).commit();
  const logged = page.waitForEvent('console', (message) => message.type() === 'log');
  await visit(page, url);
  expect((await logged).text()).toBe(
    "There are no slides to show. So the carousel won't be rendered",
  );
  await expect(hero(page)).toHaveCount(0);
  await expect(page.locator('h1')).toHaveCount(1);
});

test('a fourth testimonial comes first, and makes a slider', async ({ page, ownSite }) => {
  const { url, client } = await ownSite();
  await client.create({
    _type: 'testimonial',
    subject: 'The newest',
    text: 'Well done.',
    author: 'A client',
  });
  await visit(page, url);
  const quotes = page.getByRole('group', { name: 'Testimonials' }).getByRole('figure');
  await expect(quotes.first()).toContainText('The newest');
  await page.getByRole('button', { name: 'Next' }).scrollIntoViewIfNeeded();
  await expect(quotes.last()).not.toBeInViewport();
  await page.getByRole('button', { name: 'Next' }).click();
  await expect(quotes.last()).toBeInViewport();
  await expectAccessible(page);
});

test.describe('on a slow line', () => {
  test.use({ javaScriptEnabled: false });

  test('no slide shows until what it stands on has arrived', async ({ page, site }) => {
    const html = await (await fetch(site.url)).text();
    const body = html.slice(0, html.indexOf('</h1>'));
    await page.route(`${site.url}/part`, (route) =>
      route.fulfill({ body, contentType: 'text/html' }),
    );
    await page.goto('/part');
    await expect(page.locator('h1')).toHaveCSS('visibility', 'hidden');
    await page.goto('/');
    await expect(page.locator('h1')).toBeVisible();
  });
});
