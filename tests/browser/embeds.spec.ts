import type { BrowserContext } from '@playwright/test';
import { expect, expectAccessible, PHONE, test, visit } from './fixtures';

test.use({ viewport: PHONE });

/** Answers for every other host, so that none is ever reached, and lists what they were asked. */
async function standIn(context: BrowserContext, own: string): Promise<string[]> {
  const asked: string[] = [];
  await context.route(
    ({ origin }) => origin !== own,
    (route) => {
      asked.push(route.request().url());
      return route.fulfill({ contentType: 'text/html', body: '<p>Playing</p>' });
    },
  );
  return asked;
}

test('a film contacts nobody until pressed, and then plays in its place', async ({
  page,
  context,
  ownSite,
}) => {
  const site = await ownSite();
  const film = {
    _key: 'a',
    _type: 'filmSection',
    heading: 'Our plant',
    url: 'youtu.be/abcdefghijk',
  };
  const title = 'How an effluent plant works, from the screen to the outfall, and why it can fail';
  const body = [{ _key: 'b', _type: 'film', url: 'vimeo.com/1', title }];
  await site.client
    .patch('page-about')
    .set({ sections: [film, { _key: 'c', _type: 'prose', body }] })
    .commit();
  const asked = await standIn(context, site.url);
  await visit(page, `${site.url}/about`);
  await expectAccessible(page, 'main');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  const cover = page.getByRole('link', { name: 'Play the film: Our plant' });
  await cover.hover();
  const place = await cover.boundingBox();
  expect(asked).toEqual([]);

  await cover.press('Enter');
  const frame = page.getByTitle('Our plant');
  await expect(frame.contentFrame().getByText('Playing')).toBeVisible();
  await expect(frame).toBeFocused();
  expect(await frame.boundingBox()).toEqual(place);
  expect(asked).toEqual(['https://www.youtube-nocookie.com/embed/abcdefghijk?autoplay=1&rel=0']);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a map is a link to its provider', async ({ page, context, site }) => {
    const asked = await standIn(context, site.url);
    await page.goto('/contact');
    expect(asked).toEqual([]);
    await page.getByRole('link', { name: 'Show the map' }).click();
    await expect(page).toHaveURL(/^https:\/\/www\.google\.com\/maps\/search\/.*Nagpur/);
  });
});
