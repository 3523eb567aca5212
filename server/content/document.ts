export interface ContentDocument {
  _id: string;
  _type: string;
  [field: string]: unknown;
}

/** A document, with the line on which it starts when it came from a file. */
export interface Entry {
  document: ContentDocument;
  line?: number;
}

export type Fields = Record<string, unknown>;

/** The way to a value inside a document: field names and places in lists. */
export type FieldPath = (string | number)[];

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Drafts and release versions, which staff have not finished with. */
export function isUnpublished(id: string): boolean {
  return id.startsWith('drafts.') || id.startsWith('versions.');
}

export function isAssetDocument({ _type }: ContentDocument): boolean {
  return _type === 'sanity.imageAsset' || _type === 'sanity.fileAsset';
}

/** Every object inside a value, itself included, outermost first. */
export function* objectsIn(value: unknown, path: FieldPath = []): Generator<[Fields, FieldPath]> {
  if (Array.isArray(value)) {
    for (const [place, entry] of value.entries()) yield* objectsIn(entry, [...path, place]);
  } else if (isFields(value)) {
    yield [value, path];
    for (const [name, field] of Object.entries(value)) yield* objectsIn(field, [...path, name]);
  }
}
