import styled from 'styled-components';
import { DESKTOP } from './breakpoints';
import type { Styled } from './styled';

/** A page's main matter, then a narrow panel beside it. On a phone the panel follows. */
export const WithAside: Styled<'div'> = styled.div`
  display: grid;
  gap: 3rem var(--gap);
  align-items: start;

  ${DESKTOP} {
    grid-template-columns: 1fr 21rem;
  }
`;
