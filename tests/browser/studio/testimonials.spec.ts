import type { RunningSite } from '../../support/site';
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
  type,
} from './fixtures';

async function subjectsAtHome(site: RunningSite): Promise<string[]> {
  const subjects = await site.client.fetch<string[]>('*[_type == "testimonial"].subject');
  const { html } = await asVisitor(site, '/');
  return subjects
    .filter((subject) => html.includes(subject))
    .sort((a, b) => html.indexOf(a) - html.indexOf(b));
}

test('a new testimonial goes first, and can be dragged, reverted and copied', async ({
  page,
  site,
}) => {
  const subject = 'Renewed on time';
  const drafts = () =>
    site.client.fetch(
      '*[_id in path("drafts.**") && author == "A plant head"].subject',
      {},
      { perspective: 'raw' },
    );
  await openStudio(page, 'structure/testimonial');

  await test.step('it shows first on the home page', async () => {
    await choose(page, 'New testimonial');
    await type(page, { subject, text: 'Nothing was late.', author: 'A plant head' });
    await publish(page);
    expect((await subjectsAtHome(site))[0]).toBe(subject);
  });

  await test.step('dragging moves it', async () => {
    const rows = page.locator('[data-rfd-draggable-id]');
    await expect(rows.first()).toContainText(subject);
    // For a moment after Publish the row still stands for the draft, which is gone.
    await expect(rows.first()).not.toHaveAttribute('data-rfd-draggable-id', /^drafts\./);
    await rows.first().press('Space');
    await expect(page.getByText('You have lifted an item')).toBeAttached();
    await page.keyboard.press('ArrowDown');
    await expect(page.getByText('You have moved the item')).toBeAttached();
    await page.keyboard.press('Space');
    await expect.poll(async () => (await subjectsAtHome(site)).indexOf(subject)).toBe(1);
  });

  await test.step('a draft is reviewed, then discarded', async () => {
    await type(page, { subject: 'Renewed early' });
    await click(page.getByTestId('document-pane').getByTestId('pane-context-menu-button'));
    await click(page.getByRole('menuitem', { name: 'History' }));
    await click(page.getByRole('tab', { name: 'Review changes' }));
    await expect(page.locator('ins')).toContainText('early');

    await act(page, 'Discard changes');
    await confirm(page);
    await expect(field(page, 'subject')).toHaveValue(subject);
    await expect.poll(drafts).toEqual([]);
  });

  await test.step('an earlier version is brought back', async () => {
    await type(page, { subject: 'A slip of the pen' });
    await publish(page);
    await click(page.getByRole('tab', { name: 'History' }));
    const versions = page.getByTestId('timeline-item-button').filter({ hasText: 'Published' });
    // The first Publish and the slip. The drag is not in the draft's history.
    await expect(versions).toHaveCount(2);
    await click(versions.last());
    await click(page.getByTestId('action-reverttorevision'));
    await click(page.getByRole('button', { name: 'Confirm' }));
    await publish(page);
    expect(await subjectsAtHome(site)).toContain(subject);
  });

  await test.step('a copy starts as a draft, with a place of its own in the list', async () => {
    await act(page, 'Duplicate');
    await expect.poll(drafts).toEqual([subject]);
    const ranks = await site.client.fetch<string[]>(
      '*[_type == "testimonial"].orderRank',
      {},
      { perspective: 'raw' },
    );
    expect(ranks).toEqual([...new Set(ranks)]);
  });
});
