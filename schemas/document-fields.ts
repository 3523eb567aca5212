/** Every document that staff write, and none of the dataset's own. */
export const CONTENT_QUERY =
  '*[!(_id in path("_.**")) && !string::startsWith(_type, "sanity.")] | order(_type, title)';

export interface ContentDocument {
  _id: string;
  _type: string;
  [field: string]: unknown;
}

/** One value somewhere in a document. */
export interface Field {
  document: ContentDocument;
  name: string;
  /** As the Studio writes it: `sections[_key=="a"].heading`. */
  path: string;
  value: unknown;
  /** The object that holds it, which may be the document. */
  owner: Record<string, unknown>;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function* within(field: Field): Generator<Field> {
  const { value, path } = field;
  if (Array.isArray(value)) {
    for (const [index, entry] of (value as unknown[]).entries()) {
      const step = isObject(entry) && entry._key ? `_key==${JSON.stringify(entry._key)}` : index;
      yield* within({ ...field, path: `${path}[${step}]`, value: entry });
    }
  } else if (isObject(value)) {
    // Bold or a link splits a paragraph into spans, but it is read as one text.
    const isParagraph = value._type === 'block' && Array.isArray(value.children);
    if (isParagraph) yield { ...field, value: paragraphText(value.children as unknown[]) };
    for (const [name, inner] of Object.entries(value)) {
      if (name.startsWith('_') || (isParagraph && name === 'children')) continue;
      const innerPath = path ? `${path}.${name}` : name;
      yield* within({ ...field, name, path: innerPath, value: inner, owner: value });
    }
  } else {
    yield field;
  }
}

function paragraphText(spans: unknown[]): string {
  return spans
    .map((span) => (isObject(span) && typeof span.text === 'string' ? span.text : ''))
    .join('');
}

/** Every plain value in a document, however deep, so that a new type needs no rule of its own. */
export function fieldsOf(document: ContentDocument): Field[] {
  return [...within({ document, name: '', path: '', value: document, owner: document })];
}
