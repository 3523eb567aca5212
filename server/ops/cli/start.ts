import { setFlagsFromString } from 'node:v8';
import { Command } from 'commander';
import { readEnvironment } from '../../platform/env-file';
import { readSettings } from '../../platform/settings';

export function startCommand(): Command {
  return new Command('start')
    .description('serve the site and the Studio')
    .addHelpText('after', '\nExample:\n  PORT=8080 ermc start')
    .action(async () => {
      // With memory to spare, V8 lets garbage grow to several times the live heap, and a small
      // server's whole memory would go on it.
      setFlagsFromString('--heap-growing-percent=25');
      const settings = readSettings(readEnvironment());
      const { builtFrontend } = await import('../../http/frontend');
      const { serve } = await import('../../serve');
      await serve(settings, await builtFrontend());
    });
}
