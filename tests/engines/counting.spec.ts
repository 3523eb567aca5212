import { startSite } from '../support/site';
import { stored, totals } from '../support/visits';
import { expect, test } from './fixtures';
import { alert, button, field, link, Visitor } from './visitor';

test('an advert is one visit through a reload and Back, and reaches the enquiry', async ({
  visitor: { browser },
}) => {
  const site = await startSite();
  try {
    const visitor = new Visitor(browser, site.url);
    await visitor.open('/Contact?utm_source=Google&gclid=Cj0-K_x');
    // WebKit's driver has a reload of its own, which looks to the server like a typed address.
    await browser.evaluate("void (document.title = 'before', setTimeout(() => location.reload()))");
    const title = () => browser.evaluate('document.title').catch(() => '');
    await expect.poll(title).toContain('Contact');
    await visitor.click(link('About us', 'header'));
    await expect.poll(() => browser.evaluate('location.pathname')).toBe('/about');
    await browser.back();
    await visitor.sees(field('Your name'));
    await visitor.fill(field('Your name'), 'Kavitha');
    await visitor.fill(field('Your email'), 'k@plant.in');
    await visitor.fill(field('Your Message'), 'Please call.');
    await visitor.click(button('Send Message'));
    await visitor.sees(alert('Success'));

    await site.stop();
    expect(stored(site, 'select * from enquiry')).toMatchObject([
      { source: 'google', gclid: 'Cj0-K_x', landing_page: '/contact' },
    ]);
    expect(totals(site)).toEqual({
      source: { google: 1 },
      landing: { '/contact': 1 },
      view: { '/contact': 2, '/about': 1 },
    });
  } finally {
    await site.remove();
  }
});
