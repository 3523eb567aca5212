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

const unfold = (page: Page, name: string) =>
  page.getByRole('heading', { name, exact: true }).click();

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
    sender,
  }) => {
    await page.goto('/compliance-check');
    await page.getByRole('link', { name: 'Start the check' }).click();
    await page.getByRole('link', { name: 'Mine is not listed' }).click();
    await page.getByRole('combobox').selectOption('Gujarat');
    await continueTo(page, 'About the site');
    await choose(page, 'kind of site', 'Factory');
    await choose(page, 'What stage', 'Planned');
    await continueTo(page, 'About the business');
    await choose(page, 'pollution category', 'Not sure');
    await choose(page, 'What size', 'Small');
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

    await unfold(page, 'May apply');
    await unfold(page, 'Not indicated by your answers');
    await expect(finding(page, 'Applies', 'item 8(a)')).toContainText('23,225.76 sq m');
    await expect(finding(page, 'Applies', 'EPR for plastic')).toContainText(
      'Register before you trade',
    );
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
    await page.getByLabel('Your email').fill(sender);
    await page.getByRole('button', { name: 'Send Message' }).click();
    await expect
      .poll(() => mail.received.find(({ body }) => body.email === sender)?.body.messsage)
      .toMatch(/Built-up area: 2,50,000 sq ft[^]*Applies:[^]*item 8\(a\)/);
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE });

  for (const javaScriptEnabled of [true, false]) {
    test.describe(javaScriptEnabled ? 'with suggestions' : 'with a plain form', () => {
      test.use({ javaScriptEnabled });

      test('a dyer in Telangana learns his category, his Board and what to do first', async ({
        page,
      }) => {
        await page.goto('/compliance-check');
        await page.getByRole('link', { name: 'Start the check' }).click();
        await page
          .getByRole('searchbox', { name: 'Your product or trade' })
          .fill('small dyeng unit');
        if (!javaScriptEnabled) await page.getByRole('button', { name: 'Find' }).click();
        await page.getByRole('link', { name: /^Textile dyeing/ }).click();
        await choose(page, 'Textile dyeing', 'Dyeing');
        await continueTo(page, 'Where is the site?');
        await page.getByRole('combobox').selectOption('Telangana');
        await continueTo(page, 'About the site');
        await expect(page.getByRole('main')).toContainText(
          /Red\. By CPCB’s entry I-178\.1.*Consent to Operate.*TGPCB/,
        );
        await page.getByLabel('Operating', { exact: true }).check();
        await page.getByRole('button', { name: 'Show my result now' }).click();

        await expect(page.getByRole('heading', { name: 'Your category Red' })).toBeInViewport();
        await expect(page.getByRole('heading', { name: 'Your Board TGPCB' })).toBeInViewport();
        await expect(group(page, 'What to do next').getByRole('listitem').first()).toContainText(
          /Consent to Operate.*hold it already.*Have ready/,
        );
        await page.getByRole('link', { name: 'Which of these wastes' }).click();
        await expect(question(page, 'these wastes').getByLabel('Hazardous')).toBeChecked();
        await page.getByRole('button', { name: 'Update my result' }).click();
        await expect(finding(page, 'Applies', 'Hazardous waste authorization')).toBeVisible();
      });
    });
  }

  test('a full result fits six screens, and prints on two sheets with how to reach the firm', async ({
    page,
    site,
  }) => {
    await visit(
      page,
      `${RESULT.replace('sells=none', 'sells=plastic&plasticRole=producer')}&sector=I-178.1&state=GJ&water=60`,
    );
    expect(await group(page, 'Applies').getByRole('article').count()).toBeGreaterThanOrEqual(7);
    await page.waitForSelector('html[data-drawn]');
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThan(
      6 * PHONE.height,
    );

    const sheets = (
      await page.pdf({
        format: 'A4',
        margin: { top: '1cm', bottom: '1cm', left: '1cm', right: '1cm' },
      })
    )
      .toString('latin1')
      .match(/\/Type \/Page\b/g)!;
    expect(sheets.length).toBeLessThanOrEqual(2);
    const { phone, email } = await site.client.fetch('*[_id == "siteSettings"][0]{phone, email}');
    await page.emulateMedia({ media: 'print' });
    await expect(page.getByRole('main').getByText(`${phone} · ${email}`)).toBeVisible();
  });
});

test('suggestions follow the latest letters, and say when the network is cut', async ({
  page,
  allowedErrors,
}) => {
  allowedErrors.push(/ERR_INTERNET_DISCONNECTED/);
  // What a phone's keyboard leaves of its screen.
  await page.setViewportSize({ ...PHONE, height: 380 });
  await visit(page, '/compliance-check/trade?state=PB');
  const words = page.getByRole('searchbox', { name: 'Your product or trade' });
  const found = page.getByRole('list', { name: 'Trades found' }).getByRole('link');
  const stalled = page.waitForRequest('**/trades.json?q=sugar');
  await page.route('**/trades.json?q=sugar', () => {});
  await words.fill('sugar');
  await stalled;
  await words.fill('अस्पताल');
  await expect(found.first()).toHaveAttribute(
    'href',
    /variant\?state=PB&trade=hospitals-and-clinics$/,
  );
  for (const part of [words, found.first()]) await expect(part).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  await found.first().click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Which kind is yours?');
  await page.goBack();
  await expect(words).toHaveValue('अस्पताल');
  await expect(found.first()).toBeVisible();
  await page.waitForLoadState('networkidle');

  await page.context().setOffline(true);
  await words.fill('bakery');
  await expect(page.getByRole('main').getByRole('status')).toContainText('could not fetch');
  await expect(found).toHaveCount(0);
});

test('an answer takes back the one that it rules out', async ({ page }) => {
  await visit(page, '/compliance-check/waste?waste=hazardous&solidWaste=unsure');
  const amount = question(page, 'everyday solid waste');
  await expect(async () => {
    await amount.getByRole('textbox').fill('40');
    await expect(amount.getByLabel('Not sure')).not.toBeChecked({ timeout: 500 });
  }).toPass();
  await amount.getByLabel('Not sure').check();
  await expect(amount.getByRole('textbox')).toHaveValue('');
  await choose(page, 'these wastes', 'None');
  await expect(page.getByLabel('Hazardous')).not.toBeChecked();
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
  await form4.getByRole('heading').click();
  await unfold(page, 'Not indicated by your answers');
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
