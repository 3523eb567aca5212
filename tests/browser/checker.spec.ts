import type { Page } from '@playwright/test';
import { expect, expectAccessible, ready, PHONE, test, visit } from './fixtures';

const RESULT =
  '/compliance-check/result?site=industry&stage=operating&category=red&size=small&builtUp=2,15,278&builtUpUnit=sqft&ec=no&groundwater=12&waste=hazardous&sells=none';

const question = (page: Page, words: string) => page.getByRole('group', { name: words });
const group = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const finding = (page: Page, verdict: string, title: string) =>
  group(page, verdict)
    .getByRole('article')
    .filter({ has: page.getByRole('heading', { name: title }) });

async function choose(page: Page, words: string, answer: string) {
  await question(page, words)
    .getByLabel(new RegExp(`^${answer}\\b`))
    .check();
}

async function continueTo(page: Page, heading: string) {
  await page.getByRole('button', { name: 'Continue' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading);
}

test.describe('on a phone with no JavaScript', () => {
  test.use({ javaScriptEnabled: false, viewport: PHONE });

  test('a plant manager learns what applies, and the enquiry carries it', async ({
    page,
    mail,
  }) => {
    await page.goto('/compliance-check');
    await page.getByRole('link', { name: 'Start the check' }).click();
    await choose(page, 'kind of site', 'Factory');
    await choose(page, 'What stage', 'Planned');
    await continueTo(page, 'About the business');
    await choose(page, 'pollution category', 'Not sure');
    await choose(page, 'What size', 'Small');
    await choose(page, 'top 1,000', 'No');
    await continueTo(page, 'The size of the site');
    await expect(question(page, 'How much land')).toHaveCount(0);
    await page.getByLabel('Area', { exact: true }).fill('2.5 lakh sft');
    await continueTo(page, 'Environmental Clearance');
    await expect(
      page.getByText('Your built-up area is 2,50,000 sq ft (23,225.76 sq m).'),
    ).toBeVisible();
    await choose(page, 'hold an Environmental Clearance', 'No');
    await choose(page, 'in the schedule', 'Not sure');
    await continueTo(page, 'The water you use');
    await question(page, 'groundwater').getByRole('textbox').fill('8,000 litres');
    await continueTo(page, 'The waste you produce');
    await choose(page, 'these wastes', 'Hazardous');
    await continueTo(page, 'What you sell');
    await choose(page, 'make, import or sell', 'Plastic packaging');
    await continueTo(page, 'Plastic packaging');
    await choose(page, 'your part', 'We make');
    await continueTo(page, 'What your answers indicate');

    await expect(finding(page, 'Applies', 'item 8(a)')).toContainText('23,225.76 sq m');
    await expect(finding(page, 'Applies', 'EPR for plastic')).toContainText(/30 June \d{4}/);
    await expect(finding(page, 'Applies', 'Form 4')).toContainText('once the site is operating');
    await expect(finding(page, 'May apply', 'Consent to Operate')).toContainText(
      'It depends on: Pollution category',
    );
    await expect(finding(page, 'Not indicated by your answers', 'Groundwater')).toContainText(
      '8,000 litres a day (8 KLD)',
    );
    await expect(page.getByRole('main')).not.toContainText(
      /you are compliant|no clearance (is )?needed/i,
    );

    const { pathname, search } = new URL(page.url());
    await page.getByRole('link', { name: 'Discuss this with us' }).first().click();
    await expect(page.locator('[name=checker]')).toHaveValue(pathname + search);
    await page.getByLabel('Your name').fill('Kavitha');
    await page.getByLabel('Your email').fill('kavitha@checked.example');
    await page.getByRole('button', { name: 'Send Message' }).click();
    await expect
      .poll(
        () =>
          mail.received.find(({ body }) => body.email === 'kavitha@checked.example')?.body.messsage,
      )
      .toMatch(/Built-up area: 2,50,000 sq ft[^]*Applies:[^]*item 8\(a\)/);
  });
});

test('an unclear figure is asked about, and both ways back keep the answers', async ({
  page,
  allowedErrors,
}) => {
  allowedErrors.push(/status of 400/);
  await visit(page, '/compliance-check/area?site=township&stage=planned');
  const builtUp = question(page, 'built-up area');
  await builtUp.getByRole('textbox').fill('1,5 lakh');
  await builtUp.getByLabel('Unit').selectOption('Square feet');
  await page.getByRole('button', { name: 'Continue' }).click();

  await expect(page.getByRole('alert')).toContainText('more than one way');
  await expect(page.getByRole('alert')).toContainText("Enter a figure, or tick 'Not sure'");
  await expect(page.getByRole('alert')).toBeFocused();
  await expect(builtUp.getByRole('textbox')).toHaveValue('1,5 lakh');
  await expectAccessible(page);

  await builtUp.getByRole('textbox').fill('1.5 lakh');
  await choose(page, 'How much land', 'Not sure');
  await continueTo(page, 'Environmental Clearance');
  await page.goBack();
  await ready(page);
  await expect(builtUp.getByRole('textbox')).toHaveValue('1.5 lakh');

  await page.goForward();
  await ready(page);
  await page.getByRole('link', { name: 'Back', exact: true }).click();
  await expect(builtUp.getByRole('textbox')).toHaveValue('1.5 lakh');
  await expect(builtUp.getByLabel('Unit')).toHaveValue('sqft');
  await expect(question(page, 'How much land').getByLabel('Not sure')).toBeChecked();
});

test('a result gives its grounds, warns of a close call, and prints without its controls', async ({
  page,
}) => {
  await visit(page, RESULT);
  const form4 = finding(page, 'Applies', 'Form 4');
  for (const fact of [
    'rules 6(5) and 20(2)',
    'Pollution Control Board',
    'Researched on',
    'Not yet signed off',
  ]) {
    await expect(form4).toContainText(fact);
  }
  await expect(form4.getByRole('link', { name: 'Annual Returns' })).toHaveAttribute(
    'href',
    '/services/annual-returns',
  );
  await expect(finding(page, 'Not indicated by your answers', 'item 8(a)')).toContainText(
    /19,999\.98 sq m.*close to the limit.*Area is only one of the tests/,
  );
  await expectAccessible(page);

  await page.emulateMedia({ media: 'print' });
  await expect(form4).toBeVisible();
  await expect(page.getByRole('link', { name: /Discuss|Change/ })).toHaveCount(0);
});

test('a shared address with a mistake leads to the question, and then on', async ({
  page,
  allowedErrors,
}) => {
  allowedErrors.push(/status of 400/);
  await visit(page, `${RESULT}&listed=maybe&scheduled=no&water=20&solidWaste=5`);
  await page.getByRole('link', { name: /'maybe' is not one of the answers/ }).click();
  await choose(page, 'top 1,000', 'Yes');
  await continueTo(page, 'What your answers indicate');
  await expect(finding(page, 'Applies', 'BRSR')).toBeVisible();
});
