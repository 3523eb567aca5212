import { useEffect, useRef, type ReactNode } from 'react';
import styled from 'styled-components';
import { Icon } from './icon';

const Box = styled.div`
  display: flex;
  gap: 0.75rem;
  margin-bottom: 1.25rem;
  padding: 0.875rem 1rem;
  border: 1px solid;
  border-radius: 0.75rem;
  background: #fdf3f1;
  color: var(--danger);
  line-height: 1.4;
`;

/** Says why a form was not accepted. It takes the focus, so that it is seen and read out. */
export function Alert({ children }: { children: ReactNode }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // On a page that came back from the server, the visitor may already be correcting a field.
    if (!document.activeElement?.matches('input, textarea')) box.current?.focus();
  }, []);
  return (
    <Box ref={box} role="alert" tabIndex={-1}>
      <Icon name="circle-alert" />
      <div>{children}</div>
    </Box>
  );
}
