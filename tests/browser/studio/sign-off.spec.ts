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
    await expect(page.getByText('dated in the future, so it does not count')).toBeVisible();
    await expect(page.getByTestId('action-publish')).toBeDisabled();
    await field(page, 'signOff.on').fill('1/2/2026');
    await field(page, 'signOff.on').press('Enter');
    await publish(page);
    expect(await stateOf(id)).toBe('signed');
  });

  await test.step('a changed limit is queried, and lapses it', async () => {
    const rule = (await client.getDocument(id))!;
    await client
      .transaction()
      .create({ ...rule, _id: `drafts.${id}` })
      .patch(`drafts.${id}`, { set: { 'cases[0].conditions[0].limit': 15 } })
      .commit();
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
});

test('a practitioner signs the list of trades, but for one', async ({ page, site }) => {
  const { client } = site;
  const count = await client.fetch<number>('count(*[_type == "trade"])');
  const line = page.getByRole('region', { name: /list of trades/ });
  await openStudio(page, 'checklist');
  await expect(line).toContainText(`${count} of ${count} are not signed off.`);

  await click(line.getByRole('button'));
  await page.getByRole('dialog').getByRole('checkbox').first().uncheck();
  await page.getByRole('textbox', { name: 'Signed off by' }).fill('The chief chemist');
  await page.getByRole('button', { name: `Sign off the ${count - 1} ticked` }).dblclick();
  await expect(line).toContainText(`1 of ${count} is not signed off.`);

  const { _id, title } = await client.fetch('*[_type == "trade" && defined(signOff)][0]');
  await client.patch(_id).set({ 'variants[0].exemptEntry': 999 }).commit();
  await expect(line).toContainText(`Lapsed after a change: ${title}.`);
});
