import type { HTMLAttributes, ReactNode } from 'react';
import styled from 'styled-components';
import { DESKTOP, TABLET } from './breakpoints';
import type { Styled } from './styled';

/** The page's 1240 px column. */
export const Column: Styled<'div'> = styled.div`
  width: min(var(--column), 100% - 2 * var(--gutter));
  margin-inline: auto;
`;

const Strip = styled.section`
  padding-block: var(--band-space);
  background: var(--band);

  &[data-tone='dark'] {
    background: var(--contours), var(--band);
  }
`;

type BandProps = HTMLAttributes<HTMLElement> & { dark?: boolean };

/** A full-width strip of the page. Light ones alternate paper and white by themselves. */
export function Band({ dark, children, ...rest }: BandProps): ReactNode {
  return (
    <Strip data-tone={dark ? 'dark' : undefined} {...rest}>
      <Column>{children}</Column>
    </Strip>
  );
}

/** A narrow part, usually the heading, beside a wide one. They stack on a phone. */
export const Sides: Styled<'div'> = styled.div`
  display: grid;
  gap: 2rem var(--gap);
  align-items: start;

  ${DESKTOP} {
    grid-template-columns: 5fr 8fr;
  }
`;

/** Two equal parts, usually text and a picture. They stack on a phone. */
export const Halves: Styled<'div'> = styled.div`
  display: grid;
  gap: 2.5rem var(--gap);
  align-items: center;

  ${DESKTOP} {
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
  }
`;

/** Cards in one, two or three columns. */
export const CardGrid: Styled<'ul'> = styled.ul`
  display: grid;
  gap: 1.25rem;

  * + & {
    margin-top: clamp(2rem, 4vw, 3.25rem);
  }

  > li {
    display: grid;
  }

  ${TABLET} {
    grid-template-columns: 1fr 1fr;
  }

  ${DESKTOP} {
    grid-template-columns: repeat(3, 1fr);
  }
`;
