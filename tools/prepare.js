/**
 * npm runs this when it packs the project, and when another project installs it from git: both
 * need the build. It also runs it after each install in a clone, where `npm start` builds instead.
 */
import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';

const { npm_command: command, npm_config_local_prefix: project = '.' } = process.env;
const isPacking = command === 'pack' || command === 'publish';
const isDependency = !existsSync(project) || realpathSync(project) !== realpathSync('.');

if (isPacking || isDependency) {
  // From git, npm has just installed the tools. The launcher would go over them a second time.
  const runner =
    isDependency && existsSync('node_modules/tsx') ? ['--import', 'tsx'] : ['tools/launch.js'];
  // Standard output is left to `npm pack`, which prints the file's name there.
  const { status } = spawnSync(process.execPath, [...runner, 'tools/build.ts'], {
    stdio: ['ignore', process.stderr, process.stderr],
  });
  process.exitCode = status ?? 1;
}
