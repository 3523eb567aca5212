import { expect, it } from 'vitest';
import { folderForTest } from '../tests/support/dataset';
import { writeFiles } from '../tests/support/files';
import { fingerprint } from './fingerprint';

const PROJECT = {
  'package.json': '{}',
  'package-lock.json': '{}',
  'tsconfig.json': '{"compilerOptions": {"paths": {"~/*": ["./app/*"]}}}',
  'part.ts': "import './tools/precompress'; import 'a-package'; export { a } from './data.json';",
  'tools/precompress.ts': "await import('./run-tool');",
  'tools/run-tool.ts': '',
  'tools/other.ts': '',
  'site/main.ts':
    "import '~/ui'; export { default as a } from '../icon.svg?url'; export { default as b } from '../boot.js?raw'; import type { T } from '../types';",
  'site/index.html': '',
  'app/ui.ts': '',
  'icon.svg': '<svg/>',
  'boot.js': 'export {};',
  'data.json': '{"a": 1}',
  'types.ts': '',
};

async function isChangedBy(file: string, text: string) {
  const root = await folderForTest();
  await writeFiles(root, PROJECT);
  const before = await fingerprint(['site', 'part.ts'], root);
  await writeFiles(root, { [file]: text });
  return (await fingerprint(['site', 'part.ts'], root)) !== before;
}

it.each([
  ['tools/precompress.ts', '// edited'],
  ['tools/run-tool.ts', '// edited'],
  ['app/ui.ts', '// edited'],
  ['icon.svg', '<svg></svg>'],
  ['boot.js', '// edited'],
  ['site/index.html', '<p>'],
  ['site/new.css', ''],
  ['tsconfig.json', '{}'],
  ['package-lock.json', '{"packages": {}}'],
  ['package.json', '{"sideEffects": false}'],
])('builds a part again after a change to %s', async (file, text) => {
  expect(await isChangedBy(file, text)).toBe(true);
});

it.each([
  ['tools/other.ts', '// edited'],
  ['types.ts', '// edited'],
  ['site/main.test.ts', '// new'],
  ['package.json', '{"scripts": {"new": "true"}}'],
])('leaves a part alone after a change to %s', async (file, text) => {
  expect(await isChangedBy(file, text)).toBe(false);
});
