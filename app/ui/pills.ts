import styled from 'styled-components';
import type { Styled } from './styled';

/** Links that narrow a list, as a row of pills. The chosen one has `aria-current`. */
export const Pills: Styled<'div'> = styled.div`
  font-size: var(--size-small);
  font-weight: 600;

  a {
    display: inline-block;
    margin: 0.375rem 0.375rem 0 0;
    padding: 0.65rem 1.125rem;
    border: 1px solid var(--rule);
    border-radius: 2em;
    background: var(--card);
    text-decoration: none;

    &:hover {
      border-color: var(--fill);
    }
  }

  a[aria-current] {
    background: var(--fill);
    color: var(--on-fill);
  }
`;
