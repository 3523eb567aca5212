import styled from 'styled-components';
import type { Styled } from '~/ui/styled';

/** Words for the printed sheet, where nothing can be unfolded or followed. */
export const OnPaper: Styled<'p'> = styled.p`
  margin-block: 0.25rem 0.5rem;

  @media screen {
    display: none;
  }
`;
