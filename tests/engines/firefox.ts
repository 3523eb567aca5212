import { expect } from '@playwright/test';
import puppeteer, { type ElementHandle, type Page } from 'puppeteer-core';
import { onPath } from '../support/programs';
import type { Driver, Engine } from './driver';

const executablePath = onPath('firefox-esr', 'firefox');

const PREFERENCES = {
  'ui.prefersReducedMotion': 1,
  // No name resolves, so nothing that the browser or a page tries can leave this machine.
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.update.disabledForTesting': true,
  'app.normandy.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'toolkit.telemetry.enabled': false,
  // A spare process for the next tab takes a core from this one.
  'dom.ipc.processPrelaunch.enabled': false,
};

async function start(): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    extraPrefsFirefox: PREFERENCES,
    networkEnabled: false,
    timeout: 90_000,
  });
  const errors: string[] = [];
  let page: Page;

  /** Puppeteer's own ways to navigate can wait for ever, as when the back/forward cache gives a page. */
  async function leaveBy(call: string) {
    const place = () => page.evaluate('performance.timeOrigin + location.href');
    const before = await place();
    await page.evaluate(`setTimeout(() => ${call})`);
    await expect(async () => expect(await place()).not.toBe(before)).toPass({ intervals: [50] });
  }

  return {
    takeErrors: async () => errors.splice(0),
    async replaceTab() {
      const old: Page | undefined = page;
      page = await browser.newPage();
      page.on('pageerror', (error) => errors.push(String(error)));
      page.on('console', (message) => {
        // Firefox calls it an error when a page is left while a font loads. This is NS_BINDING_ABORTED.
        const wasLeft = /downloadable font.*status=2152398850/.test(message.text());
        if (message.type() === 'error' && !wasLeft) errors.push(message.text());
      });
      await old?.close();
    },
    resize: (width, height) => page.setViewport({ width, height }),
    goto: (url) => leaveBy(`location.assign(${JSON.stringify(url)})`),
    back: () => leaveBy('history.back()'),
    reload: () => leaveBy('location.reload()'),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    async wheel(x, y, deltaY) {
      await page.mouse.move(x, y);
      await page.mouse.wheel({ deltaY });
    },
    type: (text) => page.keyboard.type(text),
    press: (key) => page.keyboard.press(key),
    async attach(expression, path) {
      const input = (await page.evaluateHandle(expression)) as ElementHandle<HTMLInputElement>;
      await input.uploadFile(path);
    },
    close: () => browser.close(),
  };
}

/** Firefox as it is installed, over WebDriver BiDi. */
export const firefox: Engine = { missing: executablePath ? undefined : 'firefox-esr', start };
