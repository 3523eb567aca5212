import styled from 'styled-components';
import type { Styled } from './styled';

/** A row that opens, with an arrow at its end. */
export const Fold: Styled<'details'> = styled.details`
  > summary {
    position: relative;
    display: block;
    padding: 0.75rem 2rem 0.75rem 0;

    &::-webkit-details-marker {
      display: none;
    }

    &::after {
      content: '';
      position: absolute;
      top: calc(50% - 0.4rem);
      right: 0.5rem;
      width: 0.55rem;
      height: 0.55rem;
      border: solid var(--accent);
      border-width: 0 2px 2px 0;
      rotate: 45deg;
    }
  }

  &[open] > summary::after {
    top: calc(50% - 0.15rem);
    rotate: 225deg;
  }

  @media print {
    > summary {
      padding: 0.15rem 0;

      &::after {
        display: none;
      }
    }
  }
`;
