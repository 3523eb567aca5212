/** True of every document that staff write, and of none of the dataset's own. */
export const IS_CONTENT =
  '!(_id in path("_.**")) && !string::startsWith(_type, "sanity.") && _type != "seed.ledger"';

export const CONTENT_QUERY = `*[${IS_CONTENT}] | order(_type, title)`;

export interface ContentDocument {
  _id: string;
  _type: string;
  [field: string]: unknown;
}

/** A field's name, or a list's entry by its key or else its place. */
export type Step = string | number | { _key: string };

/** One value somewhere in a document. */
export interface Field {
  document: ContentDocument;
  name: string;
  /** As the Studio writes it: `sections[_key=="a"].heading`. */
  path: string;
  steps: Step[];
  value: unknown;
  /** The object that holds it, which may be the document. */
  owner: Record<string, unknown>;
  /** Every object around it, from the document inwards. */
  holders: Record<string, unknown>[];
  /** It is a paragraph of rich text, and `value` is its words. */
  isParagraph?: boolean;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

export function keyOf(entry: unknown): string | undefined {
  return isObject(entry) && typeof entry._key === 'string' ? entry._key : undefined;
}

function* within(field: Field): Generator<Field> {
  const { value, path, steps } = field;
  if (Array.isArray(value)) {
    for (const [index, entry] of (value as unknown[]).entries()) {
      const _key = keyOf(entry);
      yield* within({
        ...field,
        path: `${path}[${_key ? `_key==${JSON.stringify(_key)}` : index}]`,
        steps: [...steps, _key ? { _key } : index],
        value: entry,
      });
    }
  } else if (isObject(value)) {
    // Bold or a link splits a paragraph into spans, but it is read as one text.
    const isParagraph = value._type === 'block' && Array.isArray(value.children);
    if (isParagraph) {
      yield { ...field, isParagraph, value: paragraphText(value.children as unknown[]) };
    }
    const holders = [...field.holders, value];
    // A picture or a file is one value too, though it may have fields of its own.
    if (value.asset ?? value._sanityAsset) yield { ...field, holders };
    for (const [name, inner] of Object.entries(value)) {
      if (name.startsWith('_') || (isParagraph && name === 'children')) continue;
      const place = { path: path ? `${path}.${name}` : name, steps: [...steps, name] };
      yield* within({ ...field, ...place, name, value: inner, owner: value, holders });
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
  const top = { name: '', path: '', steps: [], holders: [] };
  return [...within({ ...top, document, value: document, owner: document })];
}

export type TextField = Field & { value: string };

export function texts(fields: Field[]): TextField[] {
  return fields.filter((field): field is TextField => typeof field.value === 'string');
}

function nameOfStep(holder: unknown, step: Step): string | number {
  if (typeof step !== 'object') return step;
  return Array.isArray(holder) ? holder.findIndex((entry) => keyOf(entry) === step._key) : -1;
}

export function valueAt(holder: unknown, [step, ...rest]: Step[]): unknown {
  if (step === undefined) return holder;
  return isObject(holder) ? valueAt(holder[nameOfStep(holder, step)], rest) : undefined;
}

/** A copy with one value set, or cleared by `undefined`. A list entry that is gone stays gone. */
export function withValueAt<Holder>(
  holder: Holder,
  [step, ...rest]: Step[],
  value: unknown,
): Holder {
  if (step === undefined) return value as Holder;
  const name = nameOfStep(holder, step);
  if (typeof name === 'number') {
    if (!Array.isArray(holder)) return holder;
    return holder.flatMap((entry: unknown, place) =>
      place === name ? (withValueAt(entry, rest, value) ?? []) : [entry],
    ) as Holder;
  }
  const { [name]: old, ...others }: Record<string, unknown> = isObject(holder) ? holder : {};
  const inner = withValueAt(old, rest, value);
  if (inner === old) return holder;
  return (inner === undefined ? others : { ...holder, [name]: inner }) as Holder;
}
