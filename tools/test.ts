/** Every check, in two stages. It stops at the first that fails. Name a stage to run only that. */
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { Argument, Command } from 'commander';
import { findTestBrowser } from '../tests/support/chromium';
import { programOf, runTool } from './run-tool';
import { sideBySide } from './side-by-side';

async function getBrowser(): Promise<void> {
  if (findTestBrowser() || existsSync(chromium.executablePath())) return;
  await runTool('@playwright/test', ['install', 'chromium']).catch(() => {
    throw new Error(
      'No Chromium is on PATH, and none could be downloaded. Install one and try again.',
    );
  });
}

const BUILD = { name: 'Build', args: ['--import', 'tsx', 'tools/build.ts'], longest: true };

const CHECKS = [
  { name: 'Generated types', args: ['--import', 'tsx', 'tools/generate-types.ts', '--check'] },
  { name: 'Format', args: [programOf('prettier'), '--check', '.'] },
  { name: 'Lint', args: [programOf('eslint'), '.'] },
  ...['.', 'studio', 'cypress'].map((project) => ({
    name: `Types of ${project}/`,
    args: [programOf('typescript'), '-p', project],
  })),
];

/** `sources` needs nothing but Node, so .ci/run runs it while the browsers are being installed. */
const STAGES: Record<string, [string, () => Promise<void>][]> = {
  sources: [['Build, format, lint and types', () => sideBySide([BUILD, ...CHECKS])]],
  product: [
    ['A browser and a fresh build', () => getBrowser().then(() => sideBySide([BUILD]))],
    ['Unit and server tests', () => runTool('vitest', ['run'])],
    ['Browser tests', () => runTool('@playwright/test', ['test'])],
  ],
};

const [only] = new Command('npm test --')
  .addArgument(new Argument('[stage]', 'both when left out').choices(Object.keys(STAGES)))
  .parse().args;
const steps = Object.entries(STAGES).flatMap(([stage, all]) =>
  !only || only === stage ? all : [],
);

try {
  for (const [name, run] of steps) {
    console.log(`\n== ${name}`);
    const started = performance.now();
    await run();
    console.log(`== ${name}: passed in ${Math.round((performance.now() - started) / 1000)} s`);
  }
} catch (error) {
  console.error(`\n${(error as Error).message}`);
  process.exitCode = 1;
}
