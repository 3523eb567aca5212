import type { Locator } from '@playwright/test';
import { click } from './click';
import { asVisitor, choose, expect, field, openStudio, publish, test, type } from './fixtures';

const FROM_WORD = `<html><body><h1>Outlet limits</h1>
  <p class=MsoNormal>Coliforms stay under 10<sup>5</sup>.<o:p></o:p></p>
  <table class=MsoTableGrid>
    <tr><td><p class=MsoNormal>Test</p></td><td><p class=MsoNormal>Limit</p></td></tr>
    <tr><td><p class=MsoNormal>MPN</p></td><td><p class=MsoNormal>10<sup>5</sup></p></td></tr>
  </table><p class=MsoNormal><img src="file:///C:/Temp/chart.png"></p></body></html>`;

const paste = (into: Locator, html: string) =>
  into.evaluate((element, html) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/html', html);
    clipboardData.setData('text/plain', 'The same, as plain text');
    const event = { clipboardData, bubbles: true, cancelable: true };
    element.dispatchEvent(new ClipboardEvent('paste', event));
  }, html);

const pdf = (text: string) => ({
  name: 'Fees.pdf',
  mimeType: 'application/pdf',
  buffer: Buffer.from(text),
});

test('a paste from Word keeps its heading, table and powers, and says what it left out', async ({
  page,
  site,
}) => {
  await site.client.create({
    _id: 'drafts.pasted',
    _type: 'article',
    subtitle: 'What may leave the outlet.',
    publishedOn: '2020-01-01',
  });
  await openStudio(page, 'structure/article;pasted');
  await type(page, { title: 'प्रदूषण और CO₂' });
  await click(page.getByRole('button', { name: 'Generate' }));
  await expect(field(page, 'slug')).toHaveValue('pradushan-aur-co2');

  const editor = page.locator('[data-testid=pt-editor] [contenteditable=true]').first();
  await editor.click();
  await paste(editor, FROM_WORD);
  await expect(page.getByText('Left out 1 picture')).toBeVisible();

  const saved = async () => JSON.stringify(await site.client.getDocument('drafts.pasted'));
  await expect.poll(saved).toContain('MPN');
  await editor.getByText('Double-click to edit').dblclick();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Caption').fill('Treated sewage');
  await dialog.locator('td input').first().fill('Parameter');
  await expect.poll(saved).toContain('Parameter');
  const range = '<table><tr><td>MPN</td></tr><tr><td>BOD</td><td><s>20</s>30</td></tr></table>';
  await paste(dialog.locator('td input').nth(2), range);
  await expect.poll(saved).toContain('BOD');
  await expect(page.getByText('Left out 1 passage of struck-out text')).toBeVisible();
  const limit = dialog.locator('td input').last();
  await limit.fill('30 ');
  await paste(limit, '<p>g/m<sup>3</sup></p>');
  await expect.poll(saved).toContain('30 g/m³');
  await limit.press('Home');
  await paste(limit, '<p>A slip</p>');
  await expect(limit).toHaveValue('A slip30 g/m³');
  await limit.press('ControlOrMeta+Z');
  await expect(limit).toHaveValue('30 g/m³');
  await click(dialog.getByRole('button', { name: 'Close dialog' }));
  await publish(page);

  await page.goto('/insights/pradushan-aur-co2');
  await expect(page.getByRole('heading', { name: 'Outlet limits', level: 2 })).toBeVisible();
  await expect(page.locator('article p sup')).toHaveText('5');
  const table = page.getByRole('table', { name: 'Treated sewage' });
  await expect(table.getByRole('columnheader')).toHaveText(['Parameter', 'Limit']);
  await expect(table.getByRole('cell')).toHaveText(['10⁵', '30 g/m³']);
});

test('a download is uploaded, chosen for a button, and replaced at the same address', async ({
  page,
  site,
}) => {
  await site.client.create({
    _id: 'fees-page',
    _type: 'page',
    title: 'Fees',
    slug: { _type: 'slug', current: 'our-fees' },
    sections: [{ _key: 'a', _type: 'banner', heading: 'Fees' }],
  });
  await openStudio(page, 'structure/download;consent-fees');
  await type(page, { title: 'Consent fee schedule', slug: 'consent-fees' });
  await page.getByTestId('file-button-input').setInputFiles(pdf('%PDF-1.4 first'));
  await expect(page.getByLabel('give out this address')).toHaveValue(
    `${site.url}/files/consent-fees.pdf`,
  );
  await publish(page);
  const file = async () => (await asVisitor(site, '/files/consent-fees.pdf')).html;
  expect(await file()).toBe('%PDF-1.4 first');

  const chooser = page.waitForEvent('filechooser');
  await click(page.getByTestId('options-menu-button'));
  await page.getByRole('menuitem', { name: 'Upload' }).click();
  await (await chooser).setFiles(pdf('%PDF-1.4 second'));
  await expect(page.getByText('15 Bytes')).toBeVisible();
  await publish(page);
  expect(await file()).toBe('%PDF-1.4 second');

  await choose(page, 'Pages');
  await click(page.getByRole('link', { name: 'Fees /our-fees' }));
  await click(page.getByRole('button', { name: 'Fees Banner' }));
  await page.getByRole('dialog').getByRole('combobox').fill('Consent fee schedule');
  await click(page.getByRole('option', { name: 'Consent fee schedule' }));
  await click(page.getByRole('button', { name: 'Close dialog' }));
  await publish(page);
  await page.goto('/our-fees');
  await expect(
    page.getByRole('link', { name: 'Consent fee schedule (PDF, 1 KB)' }),
  ).toHaveAttribute('href', '/files/consent-fees.pdf');
});
