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
export function Alert({ hidden, children }: { hidden?: boolean; children: ReactNode }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  // On a staff page it can appear after the page has loaded, when `autofocus` does nothing.
  useEffect(() => {
    if (!document.activeElement?.matches('input, textarea')) box.current?.focus();
  }, []);
  return (
    // eslint-disable-next-line jsx-a11y/no-autofocus -- the page has come back only to say this
    <Box ref={box} role="alert" tabIndex={-1} hidden={hidden} autoFocus={!hidden}>
      <Icon name="circle-alert" />
      <div>{children}</div>
    </Box>
  );
}
