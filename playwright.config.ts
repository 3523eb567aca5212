import { defineConfig } from '@playwright/test';
import type { EngineOption } from './tests/engines/fixtures';
import { findTestBrowser, OFFLINE_FLAGS } from './tests/support/chromium';

export default defineConfig<object, EngineOption>({
  // The Studio's long tests go first, so that no worker is left alone with one at the end.
  projects: [
    {
      name: 'studio',
      testDir: 'tests/browser/studio',
      workers: 2,
      // On a busy machine the Studio can take half a minute to open a form.
      timeout: 360_000,
      expect: { timeout: 60_000 },
      use: { actionTimeout: 90_000 },
    },
    // One worker each, as every worker starts a browser of its own.
    { name: 'firefox', testDir: 'tests/engines', workers: 1, use: { engine: 'firefox' } },
    { name: 'webkit', testDir: 'tests/engines', workers: 1, use: { engine: 'webkit' } },
    { name: 'site', testDir: 'tests/browser', testIgnore: '**/studio/**' },
  ],
  forbidOnly: Boolean(process.env.CI),
  // A test spends some of its time waiting, so two cores have room for a third.
  workers: 3,
  fullyParallel: true,
  reporter: 'list',
  // Generous, because no test asserts on time and a busy machine must not fail one.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1280, height: 800 },
    // Spares the processor the hero's video. The tests of motion turn it back on.
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: { executablePath: findTestBrowser(), args: OFFLINE_FLAGS },
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
  },
});
