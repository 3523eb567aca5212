import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { extract } from 'tar';

/** The last release that hydrated every page. The relative targets are shares of its figures. */
const RELEASE = '7420da07104d702dd6491cf8158fa5101a6822b1';
export const RELEASE_NAME = RELEASE.slice(0, 7);

const BUILT = ['bin/ermc.js', 'build/.site.stamp', 'build/.cli.stamp'];
const isBuilt = (folder: string) => BUILT.every((file) => existsSync(join(folder, file)));

function archive(): Buffer {
  try {
    return execFileSync('git', ['-c', 'core.autocrlf=false', 'archive', RELEASE], {
      maxBuffer: Infinity,
      stdio: 'pipe',
    });
  } catch (cause) {
    throw new Error(
      `Git cannot give release ${RELEASE_NAME} here. Run \`git fetch --unshallow\`, or name a built copy with --release.`,
      { cause },
    );
  }
}

/** The folder of the built release: the one named, or else one that is made once in .cache/. */
export async function getRelease(named: string | undefined): Promise<string> {
  if (named !== undefined) {
    if (isBuilt(named)) return resolve(named);
    throw new Error(`${named} holds no built site. Run there: npm run build -- site cli`);
  }

  const folder = resolve('.cache', `release-${RELEASE_NAME}`);
  if (isBuilt(folder)) return folder;
  const files = archive();
  console.log(`Building release ${RELEASE_NAME} in ${folder}, once…`);
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { recursive: true });
  const file = join(folder, 'release.tar');
  await writeFile(file, files);
  await extract({ file, cwd: folder });
  await rm(file);
  const build = [process.env.npm_execpath ?? '', 'run', 'build', '--', 'site', 'cli'];
  execFileSync(process.execPath, build, { cwd: folder, stdio: 'inherit' });
  return folder;
}
