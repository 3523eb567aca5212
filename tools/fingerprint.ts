import { createHash } from 'node:crypto';
import { readdir, readFile, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { build, type Plugin } from 'esbuild';

const NOT_BUILT_FROM = /^node_modules$|^\.|\.test\.tsx?$/;
const SCRIPT = /(?<!\.d)\.[jt]sx?$/;
/** What every part is built with, besides package.json. */
const SHARED = ['package-lock.json', 'tsconfig.json'];
/** The fields of package.json that no build reads. */
const NOT_BUILT_WITH = ['description', 'files', 'scripts'];

async function filesUnder(root: string, path: string): Promise<string[]> {
  if (!(await stat(join(root, path))).isDirectory()) return [path];
  const names = (await readdir(join(root, path))).filter((name) => !NOT_BUILT_FROM.test(name));
  return (await Promise.all(names.map((name) => filesUnder(root, `${path}/${name}`)))).flat();
}

/** Styles, pictures and imports such as `?raw` are counted, and not read for imports. */
const skipAssets: Plugin = {
  name: 'skip-assets',
  setup(bundler) {
    bundler.onLoad({ filter: /./ }, ({ path, suffix }) =>
      (SCRIPT.test(path) || path.endsWith('.json')) && !suffix
        ? undefined
        : { contents: '', loader: 'text' },
    );
  },
};

/** The files of ours that these scripts import, at any remove. An import of types builds nothing. */
async function importedBy(root: string, scripts: string[]): Promise<string[]> {
  const { metafile } = await build({
    absWorkingDir: resolve(root),
    stdin: {
      contents: scripts.map((path) => `import ${JSON.stringify(`./${path}`)};`).join(''),
      resolveDir: resolve(root),
    },
    bundle: true,
    write: false,
    metafile: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    plugins: [skipAssets],
    logLevel: 'silent',
  });
  const paths = Object.keys(metafile.inputs).filter((path) => path !== '<stdin>');
  return paths.map((path) => path.replace(/\?.*/, ''));
}

/**
 * A hash of these files and folders, of all that they import, and of the project's settings. It
 * goes by names and contents, because times would change with every clone.
 */
export async function fingerprint(sources: string[], root = '.'): Promise<string> {
  const listed = (await Promise.all(sources.map((path) => filesUnder(root, path)))).flat();
  const imported = await importedBy(
    root,
    listed.filter((path) => SCRIPT.test(path)),
  );
  const files = [...new Set([...listed, ...imported, ...SHARED])].sort();
  const contents = await Promise.all(files.map((file) => readFile(join(root, file))));

  const manifest = JSON.parse(await readFile(join(root, 'package.json'), 'utf8')) as object;
  const fields = Object.entries(manifest).filter(([field]) => !NOT_BUILT_WITH.includes(field));
  const hash = createHash('sha1').update(JSON.stringify(fields));
  files.forEach((file, place) => hash.update(`\0${file}\0`).update(contents[place] ?? ''));
  return hash.digest('hex');
}
