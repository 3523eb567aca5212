import { cp, mkdtemp, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { buildIslands } from './islands';

test('a clone with Windows line ends gives a page script that its hash still fits', async () => {
  const clone = await mkdtemp(join(tmpdir(), 'ermc-islands-'));
  onTestFinished(() => rm(clone, { recursive: true }));
  await symlink(resolve('node_modules'), join(clone, 'node_modules'), 'junction');
  for (const folder of ['app/islands', 'domain']) {
    await cp(folder, join(clone, folder), { recursive: true });
    for (const name of await readdir(folder, { recursive: true })) {
      if (!/\.\w+$/.test(name)) continue;
      const text = await readFile(join(folder, name), 'utf8');
      await writeFile(join(clone, folder, name), text.replace(/\r?\n/g, '\r\n'));
    }
  }

  // A browser turns CR into LF before it hashes a script, and ends the script at the other.
  for (const mode of ['production', 'development']) {
    const { pageScript } = await buildIslands(mode, clone);
    expect(pageScript).toContain('sessionStorage');
    expect(pageScript).not.toMatch(/\r|<\/script/i);
  }
});

test("the libraries' notices are served, since their comments are not", async () => {
  const notices = (await buildIslands('production')).files.get('/licences-public.txt');
  expect(notices).toContain('Permission is hereby granted');
  for (const name of ['formik', 'yup', 'react-dom', 'react-toastify', 'keen-slider']) {
    expect(notices).toMatch(new RegExp(`^${name} \\((MIT|Apache-2.0)\\)$`, 'm'));
  }
});
