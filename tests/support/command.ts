import { execFile } from 'node:child_process';
import { resolve } from 'node:path';

/** Runs the built `ermc` in a folder, with only the settings given, until it ends. */
export function ermc(cwd: string, settings: Record<string, string>, ...args: string[]) {
  return new Promise<{ status: unknown; stdout: string; stderr: string }>((done) => {
    execFile(
      process.execPath,
      [resolve('bin/ermc.js'), ...args],
      { cwd, env: settings as NodeJS.ProcessEnv, timeout: 55_000 },
      (error, stdout, stderr) => done({ status: error ? error.code : 0, stdout, stderr }),
    );
  });
}
