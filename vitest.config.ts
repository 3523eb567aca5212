import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

/** The default, one fewer than the cores, leaves a two-core machine half idle. */
const WORKERS = Math.min(availableParallelism() + 1, 6);

export default defineConfig({
  resolve: { alias: { '~': fileURLToPath(new URL('app', import.meta.url)) } },
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{app,domain,schemas,seed,server,studio,tools}/**/*.test.{ts,tsx}'],
        },
      },
      {
        extends: true,
        test: {
          name: 'site',
          include: ['tests/**/*.test.ts'],
          globalSetup: ['tests/support/site.ts'],
        },
      },
    ],
    server: {
      deps: {
        // Its Node entry has no usable default export; see vite.config.ts.
        inline: ['styled-components'],
        // Megabytes of finished bundle, which Vite need not transform.
        external: [/build\/validator\.js$/],
      },
    },
    // Generous, because no test asserts on time and a busy machine must not fail one.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: WORKERS,
    // Without isolation, Vitest 3.2 can crash with "Terminating worker thread" as its pool shrinks.
    minWorkers: WORKERS,
    // Loading the libraries afresh for each file takes a quarter of the run.
    isolate: false,
    restoreMocks: true,
    globalSetup: ['tests/support/postgres.ts', 'tests/support/nginx.ts'],
  },
});
