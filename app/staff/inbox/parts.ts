import styled from 'styled-components';
import { Panel as StaffPanel } from '../panel';
import { Button } from '~/ui/button';
import type { Styled } from '~/ui/styled';

export const Stack: Styled<'div'> = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 1rem;
  align-content: start;
`;

export const Row: Styled<'div'> = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 0.5rem;
  align-items: center;
`;

export const Panel: Styled<'section'> = styled(StaffPanel)`
  grid-template-columns: minmax(0, 1fr);
`;

/** Text as its writer laid it out. */
export const Typed: Styled<'p'> = styled.p`
  max-width: 42em;
  white-space: pre-wrap;
`;

/** Use it `as="a"` or `as={Link}` for a link. */
export const SmallButton: typeof Button = styled(Button)`
  min-height: 2.75rem;
  padding-inline: 1.1em;
  font-size: 0.9375rem;

  &[aria-pressed='true'],
  &[aria-current='true'] {
    border-color: transparent;
    background: var(--fill);
    color: var(--on-fill);
  }
`;

export const Tag: Styled<'span'> = styled.span`
  padding: 0.1em 0.75em;
  border-radius: 1em;
  background: #e9ebe2;
  color: var(--muted);
  font-size: 0.8125rem;
  font-weight: 550;

  &[data-look='new'] {
    background: var(--forest);
    color: var(--lime);
  }

  &[data-look='won'] {
    background: var(--tint);
    color: var(--leaf);
  }

  &[data-look='due'] {
    background: #fff0c7;
    color: #7a4b00;
  }

  &[data-look='trouble'] {
    background: #fbe6e2;
    color: var(--danger);
  }
`;
