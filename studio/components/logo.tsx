import type { ReactElement } from 'react';

export function Logo(): ReactElement {
  return (
    <img src="/favicon.svg" alt="" style={{ display: 'block', width: '100%', height: '100%' }} />
  );
}
