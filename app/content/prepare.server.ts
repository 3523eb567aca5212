import { isSwitchedOff, type FeatureSwitches } from '../../domain/features';
import { storedFile } from '../../domain/addresses/files';
import { safeHref } from '../../domain/addresses/links';
import type { AssetHost } from '../../server/content/source';
import { hasClosed } from '../../domain/careers';
import { readBuiltForm, type BuiltForm, type OfferedForm } from '../../domain/forms/built-form';
import type { Picture } from '../../schemas/sanity-types';
import { needsLookUp, type OpenLink } from './links.server';
import { preparePicture, type PictureData } from './picture.server';

export type { PictureData };

/** A query's result after `prepare`. */
export type Prepared<Value> = Value extends { _type: 'picture' }
  ? PictureData | null
  : Value extends { _type: 'file' }
    ? string | null
    : Value extends { _type: 'builtForm' }
      ? OfferedForm
      : Value extends (infer Item)[]
        ? NonNullable<Prepared<Item>>[]
        : Value extends object
          ? {
              [Key in keyof Value]: Key extends 'href' ? string | null : Prepared<Value[Key]>;
            } & ('document' extends keyof Value ? Pick<OpenLink, 'href' | 'fileNote'> : unknown)
          : Value;

interface Surroundings {
  assets: AssetHost;
  features: FeatureSwitches | null;
  /** Is given each prepared link that `completeLinks` must still see to. */
  openLinks?: OpenLink[];
  /** Is given each form that staff built, and returns the version under which it can be sent. */
  offerForm?: (form: BuiltForm) => string;
}

function fileAddress(file: unknown, { baseUrl, projectId, dataset }: AssetHost): string | null {
  const name = storedFile(file)?.name;
  return name ? `${baseUrl}/files/${projectId}/${dataset}/${name}` : null;
}

function allowedHref(typed: unknown, { features }: Surroundings): string | null {
  const href = safeHref(typed);
  return href && !isSwitchedOff(href, features) ? href : null;
}

function walk(value: unknown, around: Surroundings): unknown {
  if (Array.isArray(value))
    return value.map((item) => walk(item, around)).filter((item) => item != null);
  if (typeof value !== 'object' || value === null) return value;

  const object = value as Record<string, unknown>;
  if (object._type === 'picture') return preparePicture(value as Picture, around.assets);
  if (object._type === 'file') return fileAddress(object, around.assets);
  if (object._type === 'builtForm') {
    const form = readBuiltForm(object);
    return { ...form, version: around.offerForm?.(form) };
  }
  if (object._type === 'opening' && hasClosed(object.closingDate)) return null;
  if (object._type === 'block' && !Array.isArray(object.children)) return null;
  // A cell that was dropped would move its neighbours under the wrong headings.
  if (Array.isArray(object.cells))
    return { cells: object.cells.map((cell: unknown) => cell ?? '') };
  // An object as stored, not as projected, is typed with optional fields: null there means absent.
  const isStored = '_type' in object && !('_id' in object);
  const fields = Object.entries(object).filter(([, field]) => !isStored || field !== null);
  const prepared = Object.fromEntries(
    fields.map(([key, field]) => [
      key,
      key === 'href' ? allowedHref(field, around) : walk(field, around),
    ]),
  );
  if (needsLookUp(prepared)) around.openLinks?.push(prepared);
  return prepared;
}

/**
 * Makes a query's result safe to render, in one place for every page: lists lose their empty
 * entries, broken references and closed openings, pictures and files become addresses, a form
 * gets its version, and an `href` that the allow-list refuses, or that leads to a switched-off feature, becomes null.
 */
export function prepare<Value>(value: Value, around: Surroundings): Prepared<Value> {
  return walk(value, around) as Prepared<Value>;
}
