import { PortableText, type PortableTextComponents } from '@portabletext/react';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import type { PortableTextBlock, SchemaType } from 'sanity';
import { styled } from 'styled-components';
import { isDay, showDay } from '../../domain/time/days';
import type { Stored } from '../../schemas/checklist/changes';
import { documentName, SETTINGS_ID } from '../../schemas/checklist/finding';
import { isObject, valueAt, type ContentDocument } from '../../schemas/document-fields';

const Sheet = styled.div`
  font:
    1rem/1.55 Inter,
    sans-serif;
  overflow-wrap: anywhere;

  :is(p, ul, ol, h2, h3, blockquote, table) {
    margin: 0.5em 0;
    white-space: pre-line;
  }

  :is(h2, h3) {
    font-size: 1.0625rem;
  }

  small {
    color: var(--card-muted-fg-color);
    font-size: 0.8125rem;
  }

  .field {
    margin-top: 0.875rem;

    > small + * {
      margin-top: 0;
    }
  }

  .entry {
    margin: 1.25rem 0;
    padding-left: 0.875rem;
    border-left: 2px solid var(--card-border-color);
  }

  table {
    border-collapse: collapse;
  }

  td {
    padding: 0.25rem 0.5rem;
    border: 1px solid var(--card-border-color);
  }
`;

/** What says how a thing looks or where it lies, and nothing that the firm must stand by. */
const UNREAD_TYPES = ['boolean', 'slug', 'icon'];
const UNREAD_FIELDS = ['asset', 'crop', 'hotspot', 'media'];

const HEADINGS = ['title', 'heading', 'question'];

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function table(rows: unknown): ReactElement {
  return (
    <table>
      <tbody>
        {listOf(rows).map((row, place) => (
          <tr key={place}>
            {listOf(valueAt(row, ['cells'])).map((cell, column) => (
              <td key={column}>{typeof cell === 'string' && cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function targetOf(reference: unknown, stored: Stored): string | undefined {
  const target = stored.get(String(valueAt(reference, ['_ref'])));
  return target && documentName(target);
}

function list(entries: unknown[], types: SchemaType[], stored: Stored): ReactNode {
  const inner = (value: unknown): ReactNode => {
    const type = types.find(({ name }) => name === valueAt(value, ['_type'])) ?? types[0];
    const content = type && words(value, type, stored);
    return content && <div className="entry">{content}</div>;
  };
  if (!types.some(({ name }) => name === 'block')) {
    return entries.map((entry, place) => <div key={place}>{inner(entry)}</div>);
  }
  const components: PortableTextComponents = {
    marks: {
      sub: ({ children }) => <sub>{children}</sub>,
      sup: ({ children }) => <sup>{children}</sup>,
      link: ({ children, value }) => (
        <>
          <u>{children}</u>{' '}
          <small>
            ({targetOf(valueAt(value, ['document']), stored) ?? String(valueAt(value, ['href']))})
          </small>
        </>
      ),
    },
    unknownType: ({ value }) => inner(value),
  };
  const blocks = entries.filter(isObject) as PortableTextBlock[];
  return <PortableText value={blocks} components={components} onMissingComponent={false} />;
}

/** Goes by the schema, so that a new field or section is read with no work here. */
function words(value: unknown, type: SchemaType, stored: Stored): ReactNode {
  if (UNREAD_TYPES.includes(type.name) || type.hidden === true) return null;
  if (type.name === 'date') return isDay(value) && <p>{showDay(value)}</p>;
  if (typeof value === 'string' || typeof value === 'number') return value !== '' && <p>{value}</p>;
  if (Array.isArray(value)) {
    return type.jsonType === 'array' && value.length > 0 && list(value, type.of, stored);
  }
  if (!isObject(value) || type.jsonType !== 'object') return null;
  if (value._ref) return targetOf(value, stored) && <p>{targetOf(value, stored)}</p>;

  const fields = type.fields.flatMap(({ name, type: inner }) => {
    if (UNREAD_FIELDS.includes(name)) return [];
    const content = name === 'rows' ? table(value.rows) : words(value[name], inner, stored);
    if (!content) return [];
    return (
      <div key={name} className="field" style={{ fontWeight: HEADINGS.includes(name) ? 600 : 400 }}>
        <small style={{ fontWeight: 400 }}>{inner.title}</small>
        {content}
      </div>
    );
  });
  return fields.length > 0 && fields;
}

/** With the names from Settings where the text has {name} or {brand}, as visitors read it. */
function withNames(document: ContentDocument, settings: unknown): unknown {
  return JSON.parse(JSON.stringify(document), (_name, value: unknown) =>
    typeof value === 'string'
      ? value.replace(/\{ *(name|brand) *\}/gi, (typed, field: string) => {
          const name = valueAt(settings, [field.toLowerCase()]);
          return typeof name === 'string' ? name : typed;
        })
      : value,
  );
}

interface Props {
  document: ContentDocument;
  type: SchemaType;
  stored: Stored;
}

/** Every word of a document, from top to bottom, each under the name of its field. */
export function FullText({ document, type, stored }: Props): ReactElement {
  const settings = stored.get(SETTINGS_ID);
  const named = useMemo(() => withNames(document, settings), [document, settings]);
  return <Sheet>{words(named, type, stored)}</Sheet>;
}
