import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Schema, ValidationMarker } from '@sanity/types';
import { buildDir } from '../../platform/paths';
import { Refusal } from '../../platform/refusal';
import type { ContentDocument } from '../document';
import type { LocalQuery } from '../in-memory';

/** What the Studio's rules may ask about the rest of the dataset. */
export interface Surroundings {
  query: LocalQuery;
  exists(id: string): boolean;
}

/** What studio/validator.ts exports, once the build has bundled it. */
export interface StudioValidator {
  schema: Schema;
  validate(document: ContentDocument, surroundings: Surroundings): Promise<ValidationMarker[]>;
}

export async function loadStudioValidator(): Promise<StudioValidator> {
  const file = join(buildDir, 'validator.js');
  if (!existsSync(file)) throw new Refusal(`${file} is missing. Run: npm run build`);
  const bundle = (await import(pathToFileURL(file).href)) as { validator: StudioValidator };
  return bundle.validator;
}
