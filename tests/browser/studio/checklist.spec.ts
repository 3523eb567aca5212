import { click } from './click';
import { alone, asVisitor, choose, expect, field, openStudio, publish } from './fixtures';

const test = alone();

// Far from India, so that a time read by the browser's own clock would show.
test.use({ timezoneId: 'America/Denver' });

test('staff take the site live from the checklist', async ({ page, site }) => {
  const { client } = site;
  const button = (name: string) => page.getByRole('button', { name });
  const home = async () => (await asVisitor(site, '/')).html;
  await openStudio(page, 'checklist');

  await test.step('contact details are checked as in Settings, and go past a draft', async () => {
    const settings = (await client.getDocument('siteSettings'))!;
    await client.create({ ...settings, _id: 'drafts.siteSettings', brand: 'Waiting' });
    const email = page.getByRole('textbox', { name: 'E-mail' });
    await email.fill('desk');
    await email.press('Enter');
    await expect(page.getByRole('group', { name: 'E-mail' })).toContainText('valid email');
    await email.fill(' desk@firm.example ');
    await email.press('Enter');

    await expect(email).toBeHidden();
    expect(await client.getDocuments(['siteSettings', 'drafts.siteSettings'])).toMatchObject([
      { email: 'desk@firm.example', brand: settings.brand },
      { email: 'desk@firm.example', brand: 'Waiting' },
    ]);
  });

  await test.step('the samples go in one step, and come back after a reload', async () => {
    await click(button('Remove all samples'));
    await expect(page.getByRole('dialog')).toContainText('Returns that agree with our registers');
    await click(button('Remove them'));
    await expect.poll(home).not.toContain('Returns that agree with our registers');
    await expect(button('Undo')).toBeVisible();
    await page.reload();
    await click(button('Undo'));
    await expect.poll(home).toContain('Returns that agree with our registers');
  });

  await test.step('a text that changes while it is read must be read again', async () => {
    const dialog = page.getByRole('dialog');
    await click(button('Read and confirm'));
    const title = await dialog.getByRole('heading').first().innerText();
    const id = await client.fetch('*[title == $title][0]._id', { title });
    await client.patch(id).set({ subtitle: 'Changed meanwhile.' }).commit();
    await click(button('Read it as it is now'));
    await expect(dialog).toContainText('Changed meanwhile.');
    await button('Confirm, and read the next').dblclick();

    await expect(dialog).toContainText('· 2 of');
    expect(await client.fetch('*[confirmed]._id')).toEqual([id]);
    await click(button('Close dialog'));
  });

  await test.step('a line shows its field, which takes a date as it is typed', async () => {
    const rules = page.getByRole('region', { name: /signed off/ });
    const first = await rules.getByRole('link').first().getAttribute('href');
    await click(rules.getByRole('link').first());
    await expect(field(page, 'signOff.by')).toBeInViewport({ ratio: 1 });
    await field(page, 'signOff.by').fill('The chief chemist');
    const day = field(page, 'signOff.on');
    await day.fill('31/2/26');
    await day.press('Enter');
    await expect(page.getByRole('alert').getByText('cannot be read as a date')).toBeVisible();
    await day.fill('1-2-26');
    await day.blur();
    await expect(day).toHaveValue('1 February 2026');
    await publish(page);

    expect(await client.fetch('*[defined(signOff.on)].signOff.on')).toEqual(['2026-02-01']);
    await choose(page, 'Launch checklist');
    await expect(rules.getByRole('link').first()).not.toHaveAttribute('href', first!);
  });

  await test.step('a refused time holds Publish back, and is read by India’s clock once mended', async () => {
    await openStudio(page, 'intent/edit/id=siteSettings;type=siteSettings;path=notice.until');
    const until = field(page, 'notice.until');
    await field(page, 'notice.text').fill('Closed today');
    await until.fill('01/02/2027 5');
    await click(page.getByTestId('action-publish'));
    await expect(page.getByText('Put right what is marked in red first.')).toBeVisible();
    await until.press('End');
    await until.pressSequentially(':30 pm');
    await until.press('Tab');
    const stored = async () => (await client.getDocument('drafts.siteSettings'))!.notice?.until;
    await expect.poll(stored).toBe('2027-02-01T12:00:00.000Z');
    await expect(until).toHaveValue('1 February 2027 17:30');
    await until.fill('02/02/2027');
    await until.press('Enter');
    await expect.poll(stored).toBe('2027-02-02T18:29:00.000Z');
  });
});
