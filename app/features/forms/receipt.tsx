import { useSearchParams } from '@remix-run/react';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { readReference } from '../../../domain/leads/reference';
import type { HeadingProps } from '~/ui/heading';
import { Masthead } from '~/ui/masthead';

const Reference = styled.p`
  flex-basis: 100%;
  margin-bottom: 1rem;
  padding-left: 1.25rem;
  border-left: 2px solid var(--accent);
  color: var(--muted);

  strong {
    display: block;
    color: var(--accent);
    font: 420 2.25rem / 1.25 var(--serif);
    user-select: all;
  }
`;

/** The page that says a form has been sent, with the reference that its address holds. */
export function Receipt({ children, ...words }: HeadingProps & { children: ReactNode }): ReactNode {
  const reference = readReference(useSearchParams()[0].get('reference') ?? '');
  return (
    <Masthead data-receipt {...words}>
      {reference && (
        <Reference>
          Your reference is <strong translate="no">{reference}</strong> Please quote it if you call
          or write.
        </Reference>
      )}
      {children}
    </Masthead>
  );
}
