/** What the tests of arrivals and of counting share. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from '@playwright/test';

/** Follows a link to one of our addresses from another site, whose name is `localhost`. */
export async function comeFromElsewhere(page: Page, address: string): Promise<void> {
  const elsewhere = createServer((_req, res) => {
    res.setHeader('Content-Type', 'text/html');
    res.end(`<link rel="icon" href="data:,"><a href="${address}">Advert</a>`);
  }).listen(0, '127.0.0.1');
  await once(elsewhere, 'listening');
  try {
    await page.goto(`http://localhost:${(elsewhere.address() as AddressInfo).port}/?q=private`);
    await page.getByRole('link').click();
    await page.locator('main').waitFor();
    await page.waitForLoadState();
  } finally {
    elsewhere.close().closeAllConnections();
  }
}

/** Follows the footer's link to a page. */
export async function follow(page: Page, path: string): Promise<void> {
  await page.locator(`footer a[href="${path}"]`).first().click();
  await page.waitForURL(`**${path}`);
}
