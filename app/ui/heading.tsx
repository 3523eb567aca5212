import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { Styled } from './styled';

export const Eyebrow: Styled<'p'> = styled.p`
  margin-bottom: 1.125rem;
  color: var(--accent);
  font-size: 0.8125rem;
  font-weight: 650;
  letter-spacing: 0.14em;
  text-transform: uppercase;
`;

/** The larger paragraph under a heading. */
export const Lead: Styled<'p'> = styled.p`
  max-width: 35em;
  margin-top: 1.375rem;
  color: var(--muted);
  font-size: var(--size-lead);
`;

/** Smaller, quieter text. */
export const Note: Styled<'p'> = styled.p`
  max-width: 40em;
  color: var(--muted);
  font-size: var(--size-small);
`;

export interface HeadingProps {
  eyebrow?: string | null;
  heading?: string | null;
  text?: string | null;
  as?: 'h1' | 'h2';
}

/** What opens a section: any of a small heading, a heading and an introduction. */
export function Heading({ eyebrow, heading, text, as: Tag = 'h2' }: HeadingProps): ReactNode {
  return (
    <div>
      {eyebrow && <Eyebrow>{eyebrow}</Eyebrow>}
      {heading && <Tag>{heading}</Tag>}
      {text && <Lead>{text}</Lead>}
    </div>
  );
}
