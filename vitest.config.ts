import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '~': fileURLToPath(new URL('app', import.meta.url)) } },
  test: {
    include: ['{app,schemas,scripts,seed,server,studio,tests}/**/*.test.{ts,tsx}'],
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
    // The default, one fewer than the cores, leaves a two-core machine half idle.
    maxWorkers: Math.min(availableParallelism() + 1, 6),
    // Loading the libraries afresh for each file takes a quarter of the run.
    isolate: false,
    restoreMocks: true,
    globalSetup: ['tests/support/postgres.ts', 'tests/support/nginx.ts'],
  },
});
