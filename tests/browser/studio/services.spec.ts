import sharp from 'sharp';
import { click } from './click';
import {
  act,
  asVisitor,
  choose,
  confirm,
  expect,
  field,
  openStudio,
  problems,
  publish,
  test,
  type,
} from './fixtures';

test('a new service is published, moved, unpublished, deleted and restored', async ({
  page,
  site,
}) => {
  const statusOf = async (path: string) => (await asVisitor(site, path)).status;
  const stored = (projection: string) =>
    site.client.fetch(`*[title == "Noise Survey"][0]${projection}`, {}, { perspective: 'drafts' });
  await openStudio(page, 'structure/service');

  await test.step('it is saved as it is typed, and stays a draft', async () => {
    await choose(page, 'New service');
    await type(page, { title: 'Noise Survey', subtitle: 'Readings at the boundary wall.' });
    await type(page, { slug: '/Noise Survey/' });
    await click(page.getByRole('button', { name: 'wind', exact: true }));

    await expect
      .poll(() => stored('{icon, slug}'))
      .toMatchObject({ icon: 'wind', slug: { current: 'noise-survey' } });
    expect(await statusOf('/services/noise-survey')).toBe(404);
  });

  await test.step('Publish gives it a page, and the last place in the menu', async () => {
    await publish(page);

    expect((await asVisitor(site, '/services/noise-survey')).html).toContain('boundary wall');
    expect((await asVisitor(site, '/services')).html).toContain('boundary wall');
    const header = /<header.*<\/header>/s.exec((await asVisitor(site, '/contact')).html)![0];
    expect(header.match(/\/services\/[\w-]+/g)!.at(-1)).toBe('/services/noise-survey');
  });

  await test.step('each earlier address leads straight to the newest', async () => {
    for (const slug of ['noise', 'noise-mapping']) {
      await type(page, { slug });
      await expect.poll(() => stored('.slug.current')).toBe(slug);
      // With hosted Sanity only the Studio can leave the redirect, so check that it does.
      const redirect = page.waitForRequest((request) =>
        /"redirect"/.test(request.postData() ?? ''),
      );
      await Promise.all([redirect, publish(page)]);
    }
    for (const old of ['/services/noise-survey', '/services/noise']) {
      expect(await asVisitor(site, old)).toMatchObject({
        status: 301,
        location: '/services/noise-mapping',
      });
    }
  });

  const id = await stored('._id');
  await test.step("another service's link to it does not stop Unpublish", async () => {
    const related = [{ _key: 'noise', _type: 'reference', _ref: id, _weak: true }];
    await site.client.patch('service-strategic-planning').set({ related }).commit();
    await click(page.getByTestId('document-header-Published-chip'));
    await click(page.getByTestId('action-unpublish'));
    await confirm(page);

    await expect.poll(() => statusOf('/services/noise-mapping')).toBe(404);
    expect(await statusOf('/services/noise')).toBe(404);
    expect(await statusOf('/services/strategic-planning')).toBe(200);
  });

  await test.step('once deleted, it can be brought back', async () => {
    await click(page.getByTestId('document-header-Draft-chip'));
    await act(page, 'Delete');
    await confirm(page);
    await expect.poll(() => stored('')).toBeNull();

    await openStudio(page, `structure/service;${id}`);
    await click(page.getByRole('button', { name: 'Restore most recent revision' }));
    await publish(page);
    expect(await statusOf('/services/noise-mapping')).toBe(200);
  });
});

test('a service gets a cropped picture, formatted text and a related service', async ({
  page,
  site,
  allowedErrors,
}) => {
  const path = '/services/water-management';
  await site.client
    .patch('service-water-management')
    .unset(['image', 'related', 'whoNeedsIt'])
    .commit();
  await openStudio(page);
  await click(page.getByTestId('studio-search'));
  await page.getByPlaceholder('Search', { exact: true }).fill('Water Management');
  await click(
    page
      .getByRole('option')
      .filter({ hasText: /^Water Management/ })
      .first(),
  );
  await click(page.getByRole('tab', { name: 'Its page' }));

  const upload = (buffer: Buffer) =>
    page
      .getByTestId('image-input')
      .locator('input[type=file]')
      .setInputFiles({ name: 'tank.jpg', mimeType: 'image/jpeg', buffer });
  const picture = { width: 900, height: 600, channels: 3, background: 'teal' } as const;
  const jpeg = await sharp({ create: picture }).jpeg().toBuffer();

  await test.step('a damaged file is refused with the reason', async () => {
    allowedErrors.push(/status of 4\d\d.*filename=tank\.jpg/);
    await upload(jpeg.subarray(0, 400));
    await expect(page.getByText(/corrupt or incomplete/)).toBeVisible();
  });

  await test.step('a picture needs a description', async () => {
    await upload(jpeg);
    await click(page.getByTestId('options-menu-edit-details'));
    const handle = page.locator('[data-handle=crop-left]');
    await handle.hover();
    const edge = (await handle.boundingBox())!;
    await page.mouse.down();
    await page.mouse.move(edge.x + 120, edge.y + edge.height / 2, { steps: 3 });
    await page.mouse.up();
    await page.keyboard.press('Escape');

    await expect(await problems(page)).toContainText('Say what the picture shows.');
    await field(page, 'image.alt').fill('A settling tank');
  });

  await test.step('text and a reference are added', async () => {
    const editor = page.getByTestId('field-whoNeedsIt');
    await click(editor.getByRole('textbox'));
    await click(editor.getByRole('button', { name: 'Bold' }));
    await expect(editor.getByRole('button', { name: 'Bold' })).toHaveAttribute('data-selected');
    await editor.getByRole('textbox').pressSequentially('Owners');
    await expect(editor.locator('strong')).toHaveText('Owners');

    const related = page.getByTestId('field-related');
    await click(related.getByRole('button', { name: 'Add item' }));
    await related.getByRole('combobox').fill('Green Building');
    await click(page.getByRole('option', { name: /^Green Building Certification/ }));
    await expect(related.getByRole('link')).toContainText('Green Building');
  });

  await publish(page);
  const main = /<main.*<\/main>/s.exec((await asVisitor(site, path)).html)![0];
  expect(main).toContain('<strong>Owners</strong>');
  expect(main).toContain('/services/green-building-certification');
  const image = /<img[^>]*A settling tank[^>]*>/.exec(main)![0];
  const address = / src="([^"]+)"/.exec(image)![1]!.replaceAll('&amp;', '&');
  expect(address).toMatch(/-900x600\.jpg\?.*rect=[1-9]/);
  expect((await fetch(site.url + address)).status).toBe(200);
});
