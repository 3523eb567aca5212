import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The file of an installed package's first command. */
export function programOf(name: string): string {
  const folder = join('node_modules', name);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as {
    bin: string | Record<string, string>;
  };
  const [program = ''] = typeof bin === 'string' ? [bin] : Object.values(bin);
  return join(folder, program);
}

/** Runs an installed package's first command with this Node, which needs no shell on any system. */
export async function runTool(
  name: string,
  args: string[],
  env: Record<string, string> = {},
): Promise<void> {
  const child = spawn(process.execPath, [programOf(name), ...args], {
    stdio: 'inherit',
    env: { ...process.env, ...env },
  });
  const [status] = (await once(child, 'exit')) as [number | null];
  if (status !== 0) throw new Error(`${name} ${args.join(' ')} failed.`);
}
