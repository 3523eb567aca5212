import { click } from './click';
import {
  act,
  asVisitor,
  choose,
  confirm,
  expect,
  field,
  openStudio,
  publish,
  test,
} from './fixtures';

test.use({ timezoneId: 'America/Los_Angeles' });

test('a draft is scheduled in India’s time, and the Studio says what comes of it', async ({
  page,
  site,
}) => {
  const { client } = site;
  const year = new Date().getFullYear() + 2;
  await client.create({
    _id: 'drafts.timed',
    _type: 'page',
    title: 'Timed audit',
    slug: { _type: 'slug', current: 'timed' },
    sections: [{ _type: 'pageHeader', _key: 'top', heading: 'On time' }],
  });
  const stored = () => client.fetch('*[_type == "scheduledChange" && documentId == "timed"]');
  const fallDue = async () =>
    client
      .patch((await stored())[0]._id)
      .set({ at: new Date().toISOString() })
      .commit();
  const notice = page.getByTestId('schedule');
  const press = (name: string) => click(page.getByRole('button', { name, exact: true }));
  async function setTime(button: string, day: string) {
    await press(button);
    await page.getByRole('dialog').getByLabel('Date').fill(day);
    await page.getByLabel('Time in India').fill('9 am');
    await press('Set the time');
  }
  await openStudio(page, 'structure/page;timed');

  await test.step('a time that has passed is refused, and a later one is kept private', async () => {
    await setTime('Schedule', '2020-01-01');
    await expect(page.getByRole('dialog')).toContainText('That time has passed');
    await page.getByRole('dialog').getByLabel('Date').fill(`04/01/${year}`);
    await press('Set the time');
    await expect(notice).toContainText(`4 January ${year} at 9:00 am, India time`);
    expect(await stored()).toMatchObject([
      { _id: expect.stringContaining('.'), action: 'publish', at: `${year}-01-04T03:30:00.000Z` },
    ]);
  });

  await test.step('a draft that has been spoilt is warned of, and not published', async () => {
    await field(page, 'title').fill('');
    await expect(notice).toContainText('The draft has errors');
    await expect.poll(() => client.getDocument('drafts.timed')).not.toHaveProperty('title');
    await fallDue();
    await expect(notice).toContainText(/Was not published.*Title: Required/);
    expect((await asVisitor(site, '/timed')).status).toBe(404);
  });

  await test.step('put right and scheduled again, it is listed and goes out', async () => {
    await press('Schedule again');
    await expect(page.getByRole('dialog')).toContainText('The draft has errors');
    await press('Close dialog');
    await field(page, 'title').fill('Timed audit, mended');
    await setTime('Schedule again', `5 Jan ${year}`);
    await expect(notice).toContainText(/Will be published on \w+ 5 January/);
    await choose(page, 'Scheduled');
    await expect(notice.getByRole('link')).toContainText('Timed audit, mended');
    await fallDue();
    await expect(page.getByText('Nothing is waiting.')).toBeVisible();
    expect((await asVisitor(site, '/timed')).html).toContain('Timed audit, mended');
  });

  await test.step('Publish ends a schedule, though the document is closed before the answer', async () => {
    await page.goBack();
    await field(page, 'title').fill('Timed audit, early');
    await expect(page.getByTestId('action-publish')).toBeEnabled();
    await setTime('Schedule', `${year}-01-06`);
    await expect(notice).toContainText('Will be published');
    await expect(page.getByTestId('action-publish')).toBeEnabled();
    // The dataset gets it, and the Studio no answer.
    await page.route('**/data/actions/**', async (route) => {
      if (route.request().postData()?.includes('document.publish')) await route.fetch();
      else await route.fallback();
    });
    await click(page.getByTestId('action-publish'));
    await expect.poll(() => client.getDocument('drafts.timed')).toBeUndefined();
    await choose(page, 'Scheduled');
    await expect.poll(stored).toEqual([]);
    await page.unroute('**/data/actions/**');
    await page.goBack();
  });

  await test.step('Publish ends one while the document is open', async () => {
    await field(page, 'title').fill('Timed audit, at once');
    await expect(page.getByTestId('action-publish')).toBeEnabled();
    await setTime('Schedule', `${year}-01-06`);
    await expect(notice).toContainText('Will be published');
    await publish(page);
    await expect(notice).toHaveCount(0);
    expect(await stored()).toEqual([]);
  });

  await test.step('Discard ends one too', async () => {
    await field(page, 'title').fill('Timed audit, dropped');
    await expect(page.getByTestId('action-publish')).toBeEnabled();
    await setTime('Schedule', `${year}-01-07`);
    await expect(notice).toContainText('Will be published');
    await act(page, 'Discard changes');
    await confirm(page);
    await expect.poll(stored).toEqual([]);
  });

  await test.step('a duplicate has neither the address nor the confirmation', async () => {
    await client.patch('timed').set({ confirmed: true }).commit();
    await expect(field(page, 'confirmed')).toBeChecked();
    await act(page, 'Duplicate');
    await expect(field(page, 'title')).toHaveValue('Timed audit, at once (copy)');
    await expect(field(page, 'slug')).toHaveValue('');
    await expect(field(page, 'confirmed')).not.toBeChecked();
  });
});
