import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, onTestFinished, test } from 'vitest';
import {
  ermcContent,
  ndjson,
  scratchFolder,
  service,
  testimonial,
  type Scratch,
} from '../support/content';
import { startSite, TOKEN } from '../support/site';
import { contentCommand } from '../../server/ops/cli/content';

let scratch: Scratch;
beforeEach(async () => void (scratch = await scratchFolder()));
afterEach(() => scratch.remove());

test('every command has help with an example', () => {
  const content = contentCommand();
  for (const command of [content, ...content.commands]) {
    let help = '';
    command.configureOutput({ writeOut: (text) => void (help += text) }).outputHelp();
    expect(help).toMatch(/Examples?:\n {2}ermc content /);
  }
});

test('with no site running, a fault is named by file, line, id and field', async () => {
  await scratch.save('in.ndjson', ndjson(testimonial('a'), testimonial('b', { text: 5 })));
  const { status, stderr } = await ermcContent(scratch.dir, {}, 'import', 'in.ndjson');
  expect(stderr).toContain(
    'in.ndjson:2: error in b, field text: Wrong type: expected text, found a number.\n1 error, 0 warnings. Nothing was imported.\n',
  );
  expect(status).toBe(1);
});

test('with no site running, an import that moves a page leaves a redirect', async () => {
  for (const current of ['first', 'second']) {
    await scratch.save('in.ndjson', ndjson(service('audit', { slug: { _type: 'slug', current } })));
    await ermcContent(scratch.dir, {}, 'import', 'in.ndjson', '--replace');
  }
  const site = await startSite({ DATA_DIR: join(scratch.dir, 'data') });
  onTestFinished(() => site.remove());
  const { headers } = await fetch(`${site.url}/services/first`, { redirect: 'manual' });
  expect(headers.get('location')).toBe('/services/second');
});

test('a running site shows an import and a reset at once', async () => {
  const site = await startSite();
  onTestFinished(() => site.remove());
  const settings = { DATA_DIR: site.dataDir, SANITY_API_TOKEN: TOKEN };
  const run = (...args: string[]) => ermcContent(scratch.dir, settings, ...args);
  const home = async () => (await fetch(site.url)).text();
  expect(await home()).not.toContain('Straight from a file');

  const id = 'testimonial-manufacturing';
  await scratch.save('in.ndjson', ndjson(testimonial(id, { text: 'Straight from a file' })));
  expect((await run('import', 'in.ndjson', '--replace')).stdout).toContain('0 added, 1 changed');
  expect(await home()).toContain('Straight from a file');

  expect(await run('seed', '--replace')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--yes'),
  });
  expect(await home()).toContain('Straight from a file');

  const { stdout } = await run('seed', '--replace', '--yes');
  expect(existsSync(/Saved an export: (.+)/.exec(stdout)![1]!)).toBe(true);
  expect(await home()).not.toContain('Straight from a file');

  const wrongToken = await ermcContent(scratch.dir, { DATA_DIR: site.dataDir }, 'validate');
  expect(wrongToken).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^.*SANITY_API_TOKEN.*\n$/),
  });
});
