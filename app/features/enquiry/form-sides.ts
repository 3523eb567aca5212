import styled from 'styled-components';
import { Sides } from '~/ui/band';
import { DESKTOP } from '~/ui/breakpoints';
import type { Styled } from '~/ui/styled';

/** On a phone the form comes before our address, so that a button which leads here shows a field. */
export const FormSides: Styled<'div'> = styled(Sides)`
  ${DESKTOP} {
    grid-template-rows: auto 1fr;
    row-gap: 1.5rem;

    > form {
      grid-area: 1 / 2 / span 2;
    }
  }
`;
