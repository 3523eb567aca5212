import { precompress } from '../precompress';
import { runTool } from '../run-tool';

export const sources = ['app', 'public', 'vite.config.ts'];

export async function build(): Promise<void> {
  await runTool('@remix-run/dev', ['vite:build', '--logLevel', 'warn'], { NODE_ENV: 'production' });
  await precompress('build/site/client');
}
