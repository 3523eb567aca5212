/**
 * Behind the npm scripts that must work on a bare clone: installs the packages when they are
 * missing or stale, then runs the task. It may import nothing but Node itself.
 */
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const [task, ...args] = process.argv.slice(2);
const STAMP = 'node_modules/.installed-lock';

/** Runs a Node program, and ends with its status if it fails. Progress goes to stderr. */
function node(programArgs, stdout = 'inherit') {
  const { status } = spawnSync(process.execPath, programArgs, {
    stdio: ['inherit', stdout, 'inherit'],
  });
  if (status !== 0) process.exit(status ?? 1);
}

function install() {
  const lock = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === lock) return;
  console.error('Installing packages. This takes a few minutes, once.');
  // Packages put there by hand need only topping up; `ci` would throw them away first.
  const verb = existsSync('node_modules/.package-lock.json') ? ['install', '--no-save'] : ['ci'];
  node(
    [
      process.env.npm_execpath,
      ...verb,
      '--include=dev',
      // `npm pack --dry-run` and `npm install --global` hand their flags down through `prepare`.
      '--no-dry-run',
      '--no-global',
      '--no-audit',
      '--no-fund',
      '--loglevel=error',
    ],
    process.stderr,
  );
  writeFileSync(STAMP, lock);
}

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`ermc-site needs Node 20.19 or later; this is ${process.versions.node}.`);
  process.exit(1);
}
if (!process.env.npm_execpath) {
  console.error('Run this through npm, as in: npm start');
  process.exit(1);
}

const parent = process.ppid;
install();
if (task === 'ermc') {
  node(['--import', 'tsx', 'tools/build.ts'], process.stderr);
  // npm was stopped meanwhile, and its shell did not pass the signal on.
  if (process.ppid !== parent) process.exit(1);
  // In this process, so that a signal meant for the server reaches it.
  process.argv.splice(2, 1);
  await import('../bin/ermc.js');
} else {
  node(['--import', 'tsx', task, ...args]);
}
