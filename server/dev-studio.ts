import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { createServer as createVite, type ViteDevServer } from 'vite';
import { listen } from './platform/listen';
import type { StudioFiles } from './http/studio-files';
import { packageRoot } from './platform/paths';

const FOLDER = join(packageRoot, 'studio');

/** The Studio with hot reload. Its Vite starts on the first visit: most work never needs it. */
export function devStudio(): StudioFiles & { close(): Promise<void> } {
  // A port of its own, because the site's Vite has the usual one.
  const reloads = createServer();
  let started: Promise<ViteDevServer> | undefined;

  async function start(): Promise<ViteDevServer> {
    const host = '127.0.0.1';
    const hmr = { server: reloads, host, clientPort: await listen(reloads, 0, host) };
    const configFile = join(FOLDER, 'vite.config.ts');
    return createVite({ configFile, appType: 'custom', server: { middlewareMode: true, hmr } });
  }
  const vite = (): Promise<ViteDevServer> => (started ??= start());

  return {
    files(req, res, next) {
      // /studio/checklist is a page, though studio/ has a folder of that name.
      if (req.headers.accept?.includes('text/html')) return next();
      if (req.path === '/overlay.js') return res.redirect('/studio/preview/overlay.ts');
      vite().then(({ middlewares }) => middlewares(req, res, next), next);
    },
    async page() {
      const html = await readFile(join(FOLDER, 'index.html'), 'utf8');
      return (await vite()).transformIndexHtml('/index.html', html);
    },
    async close() {
      await (await started)?.close();
      reloads.close();
    },
  };
}
