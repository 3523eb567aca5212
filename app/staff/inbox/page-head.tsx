import { Link, useLocation } from '@remix-run/react';
import type { ReactNode } from 'react';
import { ArrowLink } from '~/ui/button';
import { Note } from '~/ui/heading';
import { Icon } from '~/ui/icon';
import { INBOX_PATH } from './labels';

/** The heading of a page below the list, with the way back to the list as it was filtered. */
export function PageHead({ children, under }: { children: ReactNode; under?: string }): ReactNode {
  return (
    <div>
      <ArrowLink as={Link} to={INBOX_PATH + useLocation().search}>
        <Icon name="arrow-left" /> Back to the inbox
      </ArrowLink>
      <h1>{children}</h1>
      {under && <Note>{under}</Note>}
    </div>
  );
}
