import { signOffOf } from '../../../domain/compliance/rules/sign-off';
import { todayInIndia, yearOf } from '../../../domain/time/days';
import { click } from './click';
import { alone, asVisitor, expect, field, openStudio, publish } from './fixtures';

const test = alone();

test('a sign-off lapses with a limit, and is given again', async ({ page, site }) => {
  const { client } = site;
  const id = 'obligation-groundwater-noc';
  const stateOf = async (id: string) => signOffOf((await client.getDocument(id)) ?? {}).state;
  const note = (text: string) => page.getByRole('note').filter({ hasText: text });
  await openStudio(page, `intent/edit/id=${id};type=obligation;path=signOff.by`);

  await test.step('a day that has not come is refused', async () => {
    await field(page, 'signOff.by').fill('The chief chemist');
    await field(page, 'signOff.on').fill(`1/2/${yearOf(todayInIndia()) + 1}`);
    await field(page, 'signOff.on').press('Enter');
    // At once, while the Studio has yet to check the date.
    await page.getByTestId('action-publish').click({ force: true });
    await expect(page.getByText('dated in the future, so it does not count')).toBeVisible();
    await expect(page.getByTestId('action-publish')).toBeDisabled();
    await expect(page.getByTestId('action-publish')).toHaveText('Publish');
    expect((await client.getDocument(id))!.signOff).toBeUndefined();
    await field(page, 'signOff.on').fill('1/2/2026');
    await field(page, 'signOff.on').press('Enter');
    await publish(page);
    expect(await stateOf(id)).toBe('signed');
  });

  await test.step('another name under that date is queried', async () => {
    const query = page.getByRole('status').filter({ hasText: 'the day on which Ms Iyer checked' });
    await field(page, 'signOff.by').fill('Ms Iyer');
    await expect(query).toBeVisible();
    await field(page, 'signOff.by').fill('The chief chemist');
    await expect(query).toBeHidden();
  });

  await test.step('a changed limit is queried where it is typed, and lapses it', async () => {
    const [first] = (await client.getDocument(id))!.cases;
    const limit = `cases[_key=="${first._key}"].conditions[_key=="${first.conditions[0]._key}"].limit`;
    await expect
      .poll(async () => (await client.getDocument(`drafts.${id}`))?.signOff.by)
      .toBe('The chief chemist');
    await openStudio(
      page,
      `intent/edit/id=${id};type=obligation;path=${encodeURIComponent(limit)}`,
    );
    await field(page, limit).fill('15');
    const dialog = page
      .getByRole('dialog')
      .filter({ has: field(page, limit) })
      .last();
    await expect(dialog.getByText("The summary still says '10 KLD'").first()).toBeInViewport();
    await openStudio(page, `intent/edit/id=${id};type=obligation;path=signOff.by`);
    await expect(note('will lapse the sign-off, because it changes Cases')).toBeVisible();
    await expect(note("The summary still says '10 KLD'")).toBeVisible();
    await publish(page);
    expect(await stateOf(id)).toBe('lapsed');
  });

  await test.step('passing through its fields is not signing, and the button is', async () => {
    await field(page, 'signOff.on').focus();
    await field(page, 'signOff.by').fill('The Chief Chemist');
    await expect.poll(() => stateOf(`drafts.${id}`)).toBe('lapsed');
    await click(page.getByRole('button', { name: 'Sign it off today' }));
    await publish(page);
    expect(await stateOf(id)).toBe('signed');
  });
});

test('an extension goes in the notice bar, in place of another', async ({ page, site }) => {
  const { client } = site;
  const id = 'obligation-form-v';
  const year = yearOf(todayInIndia()) + 1;
  const extension = { year, until: `${year + 1}-10-31`, href: 'https://cpcb.nic.in/notice' };
  await client.patch(id).set({ 'dueDates[0].extension': extension }).commit();
  await client
    .patch('siteSettings')
    .set({ notice: { _type: 'notice', text: 'Closed today' } })
    .commit();
  await openStudio(page, `intent/edit/id=${id};type=obligation`);
  await expect(page.getByRole('note').getByText('passes the next statutory date')).toBeVisible();

  await click(page.getByRole('button', { name: 'Put it in the notice bar' }));
  await expect(page.getByRole('dialog')).toContainText("this one will go: 'Closed today'");
  await page.getByRole('button', { name: 'Replace the notice' }).dblclick();

  await expect(page.getByText('It is in the notice bar.')).toBeVisible();
  expect((await asVisitor(site, '/')).html).toMatch(
    /rules\/form-v">[^<]*is extended from 30 September/,
  );

  const stale = page.getByText('The notice bar still gives a date');
  const home = async () => (await asVisitor(site, '/')).html;
  await test.step('once it is shortened, the notice can be replaced', async () => {
    await client
      .patch(id)
      .set({ 'dueDates[0].extension.until': `${year}-10-15` })
      .commit();
    await expect(stale).toContainText(`31 October ${year + 1}`);
    await click(page.getByRole('button', { name: 'Put this in its place' }));
    await click(page.getByRole('button', { name: 'Replace the notice' }));
    await expect(stale).toBeHidden();
    await expect.poll(home).toContain(`to 15 October ${year}.`);
  });

  await test.step('once it is removed, the notice can be taken down', async () => {
    await client.patch(id).unset(['dueDates[0].extension']).commit();
    await click(page.getByRole('button', { name: 'Take the notice down' }));
    await expect(stale).toBeHidden();
    await expect.poll(home).not.toContain('is extended from');
  });
});

test('a practitioner signs the list of trades, but for one', async ({ page, site }) => {
  const { client } = site;
  const count = await client.fetch<number>('count(*[_type == "trade"])');
  const line = page.getByRole('region', { name: /list of trades/ });
  await openStudio(page, 'checklist');
  await expect(line).toContainText(`${count} of ${count} are not signed off.`);

  await click(line.getByRole('button'));
  await page.getByRole('dialog').getByRole('checkbox').first().uncheck();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await click(line.getByRole('button'));
  await page.getByRole('textbox', { name: 'Signed off by' }).fill('The chief chemist');
  await page.getByRole('button', { name: `Sign off the ${count - 1} ticked` }).dblclick();
  await expect(line).toContainText(`1 of ${count} is not signed off.`);

  const { _id, title } = await client.fetch('*[_type == "trade" && defined(signOff)][0]');
  await client.patch(_id).set({ 'variants[0].exemptEntry': 999 }).commit();
  await expect(line).toContainText(`Lapsed after a change: ${title}.`);
});
