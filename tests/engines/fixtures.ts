import { expect, test as base } from '@playwright/test';
import { startMailApi, type MailApi } from '../support/mail-api';
import { startSite, type RunningSite } from '../support/site';
import type { Driver } from './driver';
import { firefox } from './firefox';
import { Visitor } from './visitor';
import { webkit } from './webkit';

export { expect };

export const ENQUIRY_TO = 'enquiries@ermc.test';
const ENGINES = { firefox, webkit };

export interface EngineOption {
  engine: keyof typeof ENGINES;
}

interface WorkerFixtures extends EngineOption {
  running: { driver: Driver; site: RunningSite; mail: MailApi } | undefined;
}

/** Playwright only runs these tests. It can drive no Firefox or WebKit but its own builds. */
export const test = base.extend<{ visitor: Visitor; mail: MailApi }, WorkerFixtures>({
  engine: ['firefox', { option: true, scope: 'worker' }],

  running: [
    async ({ engine }, use) => {
      const { missing, start } = ENGINES[engine];
      if (missing) {
        if (process.env.TEST_EVERY_ENGINE) throw new Error(`Install ${missing}.`);
        console.warn(`Skipping the journeys in ${engine}: they need ${missing}.`);
        return use(undefined);
      }
      const mail = await startMailApi();
      const site = startSite({ MAIL_API_URL: mail.url, ENQUIRY_TO, ENQUIRY_RATE_LIMIT: '1000' });
      const driver = start();
      try {
        await Promise.allSettled([site, driver]);
        await use({ mail, site: await site, driver: await driver });
      } finally {
        await Promise.allSettled([
          driver.then((started) => started.close()),
          site.then((started) => started.remove()),
          mail.close(),
        ]);
      }
    },
    { scope: 'worker', timeout: 120_000 },
  ],

  visitor: async ({ running }, use) => {
    if (!running) return test.skip();
    const { driver, site } = running;
    await driver.replaceTab();
    await driver.resize(1280, 800);
    await use(new Visitor(driver, site.url));
    expect(await driver.takeErrors(), 'errors in the page').toEqual([]);
  },

  mail: ({ running }, use) => (running ? use(running.mail) : test.skip()),
});
