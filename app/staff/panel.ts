import styled from 'styled-components';
import type { Styled } from '~/ui/styled';

/** A white block of a staff page. */
export const Panel: Styled<'section'> = styled.section`
  display: grid;
  gap: 1rem;
  padding: clamp(1.25rem, 3vw, 2rem);
  border-radius: var(--radius);
  background: var(--white);
`;

/** Panels, one under another. */
export const Panels: Styled<'div'> = styled.div`
  display: grid;
  gap: 1.25rem;
  max-width: 46rem;
`;

const DONE = { role: 'status', tabIndex: -1, 'data-done': '' };

/** Says that something was done. */
export const Done: Styled<'p'> = styled.p.attrs(DONE)`
  padding: 0.875rem 1rem;
  border-radius: 0.75rem;
  background: var(--wash);
  font-weight: 500;
`;
