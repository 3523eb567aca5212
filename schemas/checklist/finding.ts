import type { ContentDocument, Field } from '../document-fields';

/** One thing to put right, and the field where that is done. */
export interface Finding {
  documentId: string;
  documentType: string;
  path: string;
  /** The document, as staff know it. */
  where: string;
  /** What is there now. */
  detail?: string;
}

const SINGLETON_NAMES: Record<string, string> = {
  siteSettings: 'Settings',
  navigation: 'Header and footer',
};

const MAX_DETAIL_LENGTH = 80;

/** What a document, or a part of one, is called. */
export function nameOf(thing: Record<string, unknown>): string | undefined {
  return [thing.title, thing.heading, thing.subject, thing.label].find(
    (name): name is string => typeof name === 'string' && name !== '',
  );
}

export function finding(
  { document, path }: Pick<Field, 'document' | 'path'>,
  detail?: string,
): Finding {
  const line = detail?.replace(/\s+/g, ' ');
  return {
    documentId: document._id,
    documentType: document._type,
    path,
    where: documentName(document),
    detail: line && line.length > MAX_DETAIL_LENGTH ? `${line.slice(0, MAX_DETAIL_LENGTH)}…` : line,
  };
}

function documentName(document: ContentDocument): string {
  return SINGLETON_NAMES[document._id] ?? nameOf(document) ?? document._id;
}
