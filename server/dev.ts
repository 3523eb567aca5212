import type { ServerBuild } from '@remix-run/node';
import { createServer } from 'vite';
import { exitOnRefusal } from './platform/refusal';
import { devStudio } from './dev-studio';
import { readEnvironment } from './platform/env-file';
import { serve } from './serve';
import { readSettings } from './platform/settings';

await exitOnRefusal(async () => {
  const settings = readSettings(readEnvironment());
  const vite = await createServer({ server: { middlewareMode: true, hmr: { host: '127.0.0.1' } } });
  const build = async () => (await vite.ssrLoadModule('virtual:remix/server-build')) as ServerBuild;
  const studio = devStudio();
  try {
    await serve(settings, { mode: 'development', build, files: vite.middlewares, studio });
  } finally {
    await Promise.all([vite.close(), studio.close()]);
  }
});
