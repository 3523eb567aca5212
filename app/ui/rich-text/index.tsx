import { PortableText, type PortableTextComponents } from '@portabletext/react';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { OpenLink } from '~/content/links.server';
import type { PictureData, Prepared } from '~/content/prepare.server';
import {
  gatherCallOuts,
  markerStyle,
  nestLists,
  type Block,
  type CallOut,
  type List,
  type Part,
} from '../../../domain/rich-text';
import type { RichText as StoredRichText } from '../../../schemas/sanity-types';
import { Film } from '../embed';
import { Icon } from '../icon';
import { Picture } from '../picture';
import type { Styled } from '../styled';
import { Table } from './table';

/** Running text: paragraphs, lists, subheadings and links. */
export const Prose: Styled<'div'> = styled.div`
  max-width: 36em;
  color: var(--muted);
  font-size: var(--size-lead);

  > * + * {
    margin-top: 1em;
  }

  h2,
  h3,
  strong {
    color: var(--ink);
  }

  h2 {
    font-size: 1.6em;
    line-height: 1.15;
  }

  h3 {
    font-size: 1.25em;
  }

  * + h2,
  * + h3 {
    margin-top: 1.6em;
  }

  strong {
    font-weight: 600;
  }

  a {
    color: var(--accent);
  }

  ul,
  ol {
    padding-left: 1.25em;
    list-style: revert;
  }

  ol {
    padding-left: 1.6em;
  }

  li + li,
  li > :is(ul, ol) {
    margin-top: 0.45em;
  }

  li::marker {
    color: var(--accent);
  }

  blockquote {
    padding-left: 1em;
    border-left: 2px solid var(--accent);
    font-family: var(--serif);
  }

  /* Without this, a raised or lowered figure would push its line apart. */
  sub,
  sup {
    line-height: 0;
  }

  > :is(figure, div):not(:first-child),
  > :is(figure, div) + p {
    margin-top: 1.5em;
  }

  img {
    border-radius: var(--radius);
  }

  figcaption {
    margin-top: 0.625rem;
    font-size: var(--size-small);
  }
`;

const CallOutBox = styled.div`
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 0.75em;
  padding: 1.1em 1.25em;
  border: 1px solid var(--rule);
  border-radius: var(--radius);
  background: var(--card);
  color: var(--ink);
  font-size: 0.95em;

  > svg {
    margin-top: 0.18em;
    color: var(--accent);
  }

  > div > * + * {
    margin-top: 0.6em;
  }

  &[data-warning] {
    border-color: var(--danger);

    > svg {
      color: var(--danger);
    }
  }
`;

function ListOfItems({
  value,
  children,
}: {
  value: Pick<List, 'listItem' | 'level'>;
  children?: ReactNode;
}): ReactNode {
  const Tag = value.listItem === 'number' ? 'ol' : 'ul';
  const listStyleType = markerStyle(value);
  return <Tag style={value.level > 1 ? { listStyleType } : undefined}>{children}</Tag>;
}

function Link({ value, children }: { value?: OpenLink; children: ReactNode }): ReactNode {
  if (!value?.href) return children;
  return (
    <a href={value.href}>
      {children}
      {value.fileNote && <small> ({value.fileNote})</small>}
    </a>
  );
}

function CallOutText({ value: { tone, blocks } }: { value: CallOut }): ReactNode {
  const isWarning = tone === 'warning';
  return (
    <CallOutBox
      role="note"
      aria-label={isWarning ? 'Warning' : undefined}
      data-warning={isWarning ? '' : undefined}
    >
      <Icon name={isWarning ? 'circle-alert' : 'lightbulb'} />
      <div>
        <Blocks blocks={blocks} />
      </div>
    </CallOutBox>
  );
}

function Figure({ value }: { value: PictureData }): ReactNode {
  return (
    <figure>
      <Picture picture={value} sizes="(min-width: 44em) 680px, 92vw" />
      {value.caption && <figcaption>{value.caption}</figcaption>}
    </figure>
  );
}

const components: PortableTextComponents = {
  list: ListOfItems,
  marks: {
    link: Link,
    sub: ({ children }) => <sub>{children}</sub>,
    sup: ({ children }) => <sup>{children}</sup>,
  },
  types: { callOut: CallOutText, film: Film, picture: Figure, table: Table },
  unknownType: () => null,
};

function withAnchors(parts: Part[]): PortableTextComponents {
  const ids = new Map(parts.map(({ key, id }) => [key, id]));
  return {
    ...components,
    block: {
      h2: ({ value, children }) => <h2 id={ids.get(value._key ?? '')}>{children}</h2>,
      h3: ({ value, children }) => <h3 id={ids.get(value._key ?? '')}>{children}</h3>,
    },
  };
}

function Blocks({ blocks, parts }: { blocks: Block[]; parts?: Part[] }): ReactNode {
  return (
    <PortableText
      value={nestLists(gatherCallOuts(blocks))}
      components={parts ? withAnchors(parts) : components}
      onMissingComponent={false}
    />
  );
}

interface RichTextProps {
  value?: Prepared<StoredRichText> | null;
  /** The headings that can be linked to. */
  parts?: Part[];
}

export function RichText({ value, parts }: RichTextProps): ReactNode {
  return (
    Array.isArray(value) && (
      <Prose>
        <Blocks blocks={value} parts={parts} />
      </Prose>
    )
  );
}
