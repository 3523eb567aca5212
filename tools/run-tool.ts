import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

/** Runs an installed package's first command with this Node, which needs no shell on any system. */
export async function runTool(
  name: string,
  args: string[],
  env: Record<string, string> = {},
): Promise<void> {
  const folder = join('node_modules', name);
  const { bin } = JSON.parse(await readFile(join(folder, 'package.json'), 'utf8')) as {
    bin: string | Record<string, string>;
  };
  const [program = ''] = typeof bin === 'string' ? [bin] : Object.values(bin);
  const child = spawn(process.execPath, [join(folder, program), ...args], {
    stdio: 'inherit',
    env: { ...process.env, ...env },
  });
  const [status] = (await once(child, 'exit')) as [number | null];
  if (status !== 0) throw new Error(`${name} ${args.join(' ')} failed.`);
}
