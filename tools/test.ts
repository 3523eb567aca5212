/** Every check, cheapest first. It stops at the first that fails. */
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findTestBrowser } from '../tests/support/chromium';
import { runTool } from './run-tool';

function script(...args: string[]): void {
  const { status } = spawnSync(process.execPath, ['--import', 'tsx', ...args], {
    stdio: 'inherit',
  });
  if (status !== 0) throw new Error(`${args.join(' ')} failed.`);
}

async function getBrowser(): Promise<void> {
  if (findTestBrowser() || existsSync(chromium.executablePath())) return;
  await runTool('@playwright/test', ['install', 'chromium']).catch(() => {
    throw new Error(
      'No Chromium is on PATH, and none could be downloaded. Install one and try again.',
    );
  });
}

const STEPS: [string, () => unknown][] = [
  ['A browser', getBrowser],
  ['Generated types', () => script('tools/generate-types.ts', '--check')],
  [
    'Format, lint and types',
    () =>
      Promise.all([
        runTool('prettier', ['--check', '.']),
        runTool('eslint', ['.']),
        ...['.', 'studio', 'cypress'].map((project) => runTool('typescript', ['-p', project])),
      ]),
  ],
  ['Build', () => script('tools/build.ts')],
  ['Unit and server tests', () => runTool('vitest', ['run'])],
  ['Browser tests', () => runTool('@playwright/test', ['test'])],
];

try {
  for (const [name, run] of STEPS) {
    console.log(`\n== ${name}`);
    const started = performance.now();
    await run();
    console.log(`== ${name}: passed in ${Math.round((performance.now() - started) / 1000)} s`);
  }
} catch (error) {
  console.error(`\n${(error as Error).message}`);
  process.exitCode = 1;
}
