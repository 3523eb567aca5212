/** A stored document. It is shared between readers, so it is replaced and never modified. */
export interface DatasetDocument {
  _id: string;
  _type: string;
  _rev: string;
  _createdAt: string;
  _updatedAt: string;
  [field: string]: unknown;
}

const DRAFTS = 'drafts.';

export const isDraftId = (id: string): boolean => id.startsWith(DRAFTS);
export const isVersionId = (id: string): boolean => id.startsWith('versions.');
export const publishedIdOf = (id: string): string => (isDraftId(id) ? id.slice(DRAFTS.length) : id);
export const draftIdOf = (id: string): string => DRAFTS + publishedIdOf(id);

/** Sanity never shows a visitor a document whose id has a dot. */
export const isPublicId = (id: string): boolean => !id.includes('.');

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
