import { readFile } from 'node:fs/promises';
import { click } from './click';
import {
  asVisitor,
  choose,
  expect,
  field,
  openStudio,
  problems,
  publish,
  test,
  type,
} from './fixtures';

test('staff build a page at an address of their own, and redirect to it', async ({
  page,
  site,
}) => {
  await openStudio(page, 'structure/page');
  await click(page.getByTestId('action-intent-button'));
  await type(page, { title: 'Our team' });

  await test.step('reserved and taken addresses are refused', async () => {
    const slug = { _type: 'slug', current: 'taken' };
    await site.client.create({ _type: 'page', title: 'Taken', slug });
    await type(page, { slug: 'studio/team' });
    await expect(await problems(page)).toContainText('/studio/team is kept for the site itself');
    await type(page, { slug: 'taken' });
    await expect(await problems(page)).toContainText('Another page already has this address.');
    await expect(page.getByTestId('action-publish')).toBeDisabled();
    await type(page, { slug: 'about/team' });
  });

  await test.step('a section with a video is added', async () => {
    await click(page.getByRole('button', { name: 'Add item' }));
    const slides = page.getByRole('menuitem', { name: 'Slides over a video' });
    await expect(slides.locator('img')).toHaveJSProperty('naturalWidth', 120);
    await click(slides);
    const dialog = page.getByRole('dialog');
    const buffer = Buffer.concat([await readFile('seed/assets/hero.mp4'), Buffer.from('new')]);
    await dialog
      .locator('input[accept="video/mp4"]')
      .setInputFiles({ name: 'walk.mp4', mimeType: 'video/mp4', buffer });
    await expect(dialog.getByText('walk.mp4')).toBeVisible();
    await expect(dialog.getByText(/Uploading/)).toBeHidden();
    await click(dialog.getByTestId(/\.slides$/).getByRole('button', { name: 'Add item' }));
    await page.locator('input[id$=".heading"]').fill('The people behind the files');
    await click(page.getByRole('button', { name: 'Close dialog' }).last());
    await publish(page);

    const { html } = await asVisitor(site, '/about/team');
    expect(html).toMatch(/<h1[^>]*>The people behind the files/);
    const video = await fetch(site.url + /\/cms\/files\/[\w/]+\.mp4/.exec(html)![0]);
    expect((await video.arrayBuffer()).byteLength).toBe(buffer.length);
  });

  await test.step('a redirect that would loop is refused', async () => {
    await site.client.create({ _type: 'redirect', from: '/people', href: '/team.html' });
    await choose(page, 'Content');
    await choose(page, 'Redirects');
    await choose(page, 'All redirects');
    await expect(page.getByRole('link', { name: '/people' })).toBeVisible();
    await click(page.getByTestId('action-intent-button'));
    await type(page, { from: 'https://www.example.com/Team.html', href: '/people' });
    await expect(await problems(page)).toContainText('round in a circle');

    await type(page, { href: '/about/team' });
    await publish(page);
    expect(await asVisitor(site, '/people')).toMatchObject({
      status: 301,
      location: '/about/team',
    });
  });
});

test('the checklist leads to each field, and the fixed documents stay', async ({ page, site }) => {
  await openStudio(page, 'checklist');
  const errorPage = page.getByRole('region', { name: /wrong address/ });
  await expect(page.getByRole('region', { name: /sent by e-mail/ })).toContainText('1 to do');
  await click(errorPage.getByRole('link', { name: 'error works!' }));

  const heading = page.locator('input[id$=".heading"]');
  await expect(heading).toBeFocused();
  await expect(heading).toBeInViewport();
  await heading.fill('We could not find that page');
  await click(page.getByRole('button', { name: 'Close dialog' }));

  await expect(field(page, 'slug')).not.toBeEditable();
  await click(page.getByTestId('action-menu-button'));
  await expect(page.getByRole('menuitem')).toHaveText(['Discard changes']);
  await page.keyboard.press('Escape');
  await publish(page);
  expect((await asVisitor(site, '/nowhere')).html).toContain('We could not find that page');

  await choose(page, 'Launch checklist');
  await expect(errorPage).toContainText('Done');
  await click(page.getByTestId('new-document-button'));
  await expect(page.getByTestId('create-new-service')).toBeVisible();
  await expect(page.getByTestId('create-new-siteSettings')).toBeHidden();
});
