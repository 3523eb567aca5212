import type { ReactNode } from 'react';
import styled, { css } from 'styled-components';
import { PHONE } from './breakpoints';
import { Icon } from './icon';
import { isComplete, type EditorLink } from './editor-link';
import type { Styled } from './styled';

interface Look {
  /** An outline, for the lesser of two actions. */
  $outline?: boolean;
}

const pill = css<Look>`
  display: inline-flex;
  gap: 0.6em;
  align-items: center;
  justify-content: center;
  min-height: 3.25rem;
  padding: 0.5em 1.5em;
  border: 1px solid ${({ $outline }) => ($outline ? 'var(--edge)' : 'transparent')};
  border-radius: 2em;
  background: ${({ $outline }) => ($outline ? 'none' : 'var(--fill)')};
  color: ${({ $outline }) => ($outline ? 'inherit' : 'var(--on-fill)')};
  font-weight: 600;
  line-height: 1.25;
  text-decoration: none;
  transition: background 0.2s;

  &:hover {
    background: ${({ $outline }) => ($outline ? 'var(--rule)' : 'var(--fill-hover)')};
  }

  &[aria-disabled='true'],
  &:disabled {
    background: var(--disabled);
    color: var(--text-muted);
    cursor: not-allowed;
  }
`;

export const Button: Styled<'button', Look> = styled.button<Look>`
  ${pill}
`;

export const ButtonLink: Styled<'a', Look> = styled.a<Look>`
  ${pill}
`;

/** A row of buttons that wraps. On a phone several fill their lines, so that their ends line up. */
export const Actions: Styled<'div'> = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 0.875rem;
  margin-top: 2.25rem;

  &:empty {
    display: none;
  }

  ${PHONE} {
    > :not(:only-child) {
      flex-grow: 1;
    }
  }
`;

/** A text link, to end with an arrow icon. */
export const ArrowLink: Styled<'a'> = styled.a`
  display: inline-flex;
  gap: 0.5em;
  align-items: center;
  min-height: 2.75rem;
  color: var(--accent);
  font-weight: 600;
  text-decoration: none;

  svg {
    transition: translate 0.2s;
  }

  &:hover svg {
    translate: 0.25em;
  }
`;

/** An editor's link as a button, or nothing while it lacks its words or its address. */
export function EditorButton({ link }: { link?: EditorLink | null }): ReactNode {
  return (
    isComplete(link) && (
      <ButtonLink href={link.href}>
        {link.label}
        <Icon name="arrow-right" />
      </ButtonLink>
    )
  );
}
