import type { ReactElement } from 'react';
import mark from '../../public/favicon.svg';

export function Logo(): ReactElement {
  return <img src={mark} alt="" style={{ display: 'block', width: '100%', height: '100%' }} />;
}
