import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { ServerBuild } from '@remix-run/node';
import type { RequestHandler } from 'express';
import sirv from 'sirv';
import { buildDir } from '../platform/paths';
import { Refusal } from '../platform/refusal';
import { builtStudio, type StudioFiles } from './studio-files';

/** The Remix site: built, or served by Vite with hot reload. */
export interface Frontend {
  mode: 'production' | 'development';
  build: ServerBuild | (() => Promise<ServerBuild>);
  files: RequestHandler;
  studio: StudioFiles;
}

/** Serves a built folder, precompressed. Files under assets/ have a hash in their name. */
function builtFiles(folder: string): RequestHandler {
  return sirv(folder, {
    brotli: true,
    gzip: true,
    etag: true,
    extensions: [],
    setHeaders(res, path) {
      const lifetime = path.startsWith('/assets/') ? '31536000, immutable' : '3600';
      res.setHeader('Cache-Control', `public, max-age=${lifetime}`);
    },
  });
}

export async function builtFrontend(): Promise<Frontend> {
  const entry = join(buildDir, 'site', 'server', 'index.js');
  if (!existsSync(entry)) throw new Refusal('The site is not built. Run: npm run build');
  return {
    mode: 'production',
    build: (await import(pathToFileURL(entry).href)) as ServerBuild,
    files: builtFiles(join(buildDir, 'site', 'client')),
    studio: builtStudio(builtFiles),
  };
}
