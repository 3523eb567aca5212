import { cp, mkdir, rm, symlink, writeFile } from 'node:fs/promises';
import { dirname, join, relative, resolve } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { builtOutline, OUTLINE_FILE } from '../../server/content/update/news';
import { bundling } from '../parts/cli';

const SHARED = ['package.json', 'build/site', 'build/studio', 'build/validator.js', 'seed/assets'];

const emptyLists: Plugin = {
  name: 'empty-lists',
  setup(bundler) {
    bundler.onLoad({ filter: /seed\/(trades|boards)\/index\.ts$/ }, () => ({
      contents: 'export const trades = [], boards = [];',
    }));
  },
};

/** The folder of this same build, with a seed that has no trades and no Boards. */
export async function buildWithoutTrades(): Promise<string> {
  const root = resolve('.cache', 'without-trades');
  await rm(root, { recursive: true, force: true });
  await cp('bin', join(root, 'bin'), { recursive: true });
  for (const path of SHARED) {
    await mkdir(dirname(join(root, path)), { recursive: true });
    await symlink(resolve(path), join(root, path));
  }
  await build({ ...bundling, outdir: join(root, 'build', 'cli'), plugins: [emptyLists] });
  const outline = (await builtOutline()).filter(({ _type }) => !['trade', 'board'].includes(_type));
  await writeFile(join(root, relative('.', OUTLINE_FILE)), JSON.stringify(outline));
  return root;
}
