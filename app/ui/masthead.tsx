import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { PictureData } from '~/content/prepare.server';
import { Band, Halves } from './band';
import { Actions } from './button';
import { Heading, type HeadingProps } from './heading';
import { Framed, HALF_WIDTH } from './picture';

const Opening = styled(Band)`
  --band-space: clamp(2.75rem, 1.8rem + 4.2vw, 5.5rem);
  --ratio: 16 / 11;

  /* When it is all that the page holds. */
  main > :only-child > &,
  main > &:only-child {
    display: grid;
    align-content: center;
    min-height: 60vh;
  }

  h1 {
    max-width: 15em;
  }

  nav ol {
    display: flex;
    flex-wrap: wrap;
    margin: -0.75rem 0 0.5rem;
    color: var(--accent);
    font-size: var(--size-small);
    font-weight: 600;
    line-height: 2.75rem;
  }

  nav a {
    display: inline-block;
    text-decoration: none;

    &:hover {
      text-decoration: underline;
    }
  }

  nav li:not(:last-child)::after {
    content: '/';
    margin-inline: 0.75em;
    color: var(--edge);
  }
`;

export interface Crumb {
  label: string;
  href: string;
}

interface MastheadProps extends HeadingProps {
  /** The pages above this one, shown as a breadcrumb. */
  trail?: Crumb[];
  image?: PictureData | null;
  /** Buttons. */
  children?: ReactNode;
  /** Says that a form has been sent, so that its draft is dropped. */
  'data-receipt'?: boolean;
}

/** The dark band that opens an inner page and holds its h1. */
export function Masthead({
  trail,
  image,
  children,
  as = 'h1',
  heading,
  'data-receipt': receipt,
  ...words
}: MastheadProps): ReactNode {
  return (
    <Opening dark data-masthead data-receipt={receipt}>
      <Halves>
        <div>
          {trail && (
            <nav aria-label="Breadcrumb" data-screen-only>
              <ol>
                {trail.map(({ label, href }) => (
                  <li key={href}>
                    <a href={href}>{label}</a>
                  </li>
                ))}
              </ol>
            </nav>
          )}
          <Heading as={as} {...words} heading={heading || 'Untitled'} />
          <Actions>{children}</Actions>
        </div>
        <Framed picture={image} sizes={HALF_WIDTH} phoneWidth={as === 'h1' ? 680 : undefined} />
      </Halves>
    </Opening>
  );
}
