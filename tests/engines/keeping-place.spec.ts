import { expect, test } from './fixtures';
import { button, field, heading, link } from './visitor';

test('typed text is still there after a link and Back, and after a reload', async ({ visitor }) => {
  const [message, value] = [field('Your Message'), 'Our consent lapses.'];
  await visitor.open('/contact');
  await visitor.fill(message, value);
  await visitor.click(link('Annual Returns', 'footer'));
  await visitor.sees(heading('Annual Returns'));
  await visitor.browser.back();
  await visitor.sees(heading('Talk to a consultant'));
  await visitor.sees(message, { value });

  await visitor.browser.reload();
  await visitor.sees(message, { value });
});

test("'Connect with Us' leads to the form each time", async ({ visitor }) => {
  async function connect() {
    await visitor.scrollTo(0);
    await visitor.sees(field('Your name'), { reachable: false });
    await visitor.click(link('Connect with Us', 'main'));
    await visitor.scrolled();
    await visitor.sees(field('Your name'), { reachable: true });
  }

  await visitor.open('/services/consent-management');
  await connect();
  await connect();
  await visitor.click(link('Annual Returns', 'footer'));
  await visitor.sees(heading('Annual Returns'));
  await connect();
});

test('Tab through the sticky header leaves the page where it is', async ({ visitor }) => {
  await visitor.open('/services/consent-management');
  await visitor.browser.press('Tab');
  await visitor.sees(link('Skip to content'), { focused: true });
  await visitor.scrollTo(900);
  for (const next of [link('', 'header'), link('Home'), link('About us'), link('Services')]) {
    await visitor.browser.press('Tab');
    await visitor.sees(next, { focused: true });
    expect(await visitor.scrolled()).toBe(900);
  }
});

test('the page stands still behind the dialog, and scrolls again after it', async ({ visitor }) => {
  const turnWheel = () => visitor.browser.wheel(60, 400, 400);
  await visitor.open('/');
  await visitor.click(link('Connect Now: Annual Returns'));
  await visitor.sees(field('Your name', 'dialog'), { focused: true });
  const before = await visitor.scrolled();
  await turnWheel();
  await visitor.scrolled();
  await visitor.click(button('Cancel', 'dialog'));
  await visitor.seesNo('dialog');
  expect(await visitor.scrolled()).toBe(before);

  await turnWheel();
  await expect.poll(() => visitor.scrolled()).toBeGreaterThan(before);
});

test('an earlier copy of a page, out of the back/forward cache, shows the newer draft', async ({
  visitor,
  engine,
}) => {
  test.skip(engine === 'firefox', 'Firefox does not always show it: see docs/behaviour.md');
  const [message, value] = [field('Your Message'), 'Typed on the second visit.'];
  await visitor.open('/contact');
  await visitor.click(link('Home', 'header'));
  await visitor.sees(heading('Innovating'));
  await visitor.click(link('Contact us', 'header'));
  await visitor.sees(heading('Talk to a consultant'));
  await visitor.fill(message, value);
  for (let steps = 0; steps < 2; steps++) await visitor.browser.back();
  await visitor.sees(heading('Talk to a consultant'));
  await visitor.sees(message, { value });
});
