import { readdirSync } from 'node:fs';
import { basename, posix, sep } from 'node:path';
import type { VitePluginConfig } from '@remix-run/dev';
import { ADDRESSED, PAGE_TYPES, pathOf } from '../domain/addresses/addresses';

const ENDING = '.route.tsx';

function pathFor(file: string): string {
  const name = basename(file, ENDING);
  for (const type of PAGE_TYPES) {
    if (name === type) return pathOf(type, ':slug');
    if (name === `${type}-list`) return ADDRESSED[type].root;
  }
  throw new Error(
    `app/${file} is named after no type in ADDRESSED (domain/addresses/addresses.ts). Name it TYPE${ENDING} or TYPE-list${ENDING}.`,
  );
}

/** A document type's page and list, kept in its feature's folder, at the root that it declares. */
export const typeRoutes: VitePluginConfig['routes'] = (defineRoutes) =>
  defineRoutes((route) => {
    readdirSync('app/features', { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith(ENDING))
      .map((file) => posix.join('features', ...file.split(sep)))
      .forEach((file) => route(pathFor(file).slice(1), file));
  });
