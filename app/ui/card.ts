import styled from 'styled-components';
import type { Styled } from './styled';

/** A rounded panel in the tone opposite to its band. Its last child rests at its foot. */
export const Card: Styled<'div'> = styled.div`
  position: relative;
  display: flex;
  flex-direction: column;
  gap: 0.625rem;
  align-items: start;
  padding: clamp(1.5rem, 2.4vw, 2.125rem);
  border: 1px solid transparent;
  border-radius: var(--radius);
  background: var(--card);

  > p {
    color: var(--muted);
  }

  h2 a,
  h3 a {
    text-decoration: none;

    &:hover {
      text-decoration: underline;
      text-decoration-thickness: 1px;
    }
  }

  > a:last-child {
    margin: auto 0 -0.5rem;
  }
`;
