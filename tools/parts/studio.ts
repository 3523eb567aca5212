import { precompress } from '../precompress';
import { runTool } from '../run-tool';

export const sources = ['studio'];

export async function build(): Promise<void> {
  await runTool('vite', ['build', 'studio', '--logLevel', 'warn'], { NODE_ENV: 'production' });
  await precompress('build/studio');
}
