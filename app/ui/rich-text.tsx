import { PortableText, type PortableTextComponents } from '@portabletext/react';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { PictureData, Prepared } from '~/content/prepare.server';
import type { RichText as StoredRichText } from '../../schemas/sanity-types';
import { Picture } from './picture';
import type { Styled } from './styled';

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

  li + li {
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

  img {
    border-radius: var(--radius);
  }
`;

const components: PortableTextComponents = {
  marks: {
    link: ({ value, children }: { value?: { href?: string | null }; children: ReactNode }) =>
      value?.href ? <a href={value.href}>{children}</a> : <>{children}</>,
  },
  types: {
    picture: ({ value }: { value: PictureData }) => (
      <Picture picture={value} sizes="(min-width: 44em) 680px, 92vw" />
    ),
  },
  unknownType: () => null,
};

export function RichText({ value }: { value?: Prepared<StoredRichText> | null }): ReactNode {
  return (
    value && (
      <Prose>
        <PortableText value={value} components={components} onMissingComponent={false} />
      </Prose>
    )
  );
}
