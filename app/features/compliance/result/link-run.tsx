import { Fragment, type ReactNode } from 'react';
import type { Link } from './finding-view.server';

interface LinkRunProps {
  opening: string;
  links: Link[];
  between: string;
}

/** A sentence that lists links, or nothing when there are none. */
export function LinkRun({ opening, links, between }: LinkRunProps): ReactNode {
  return links.map(({ label, href }, place) => (
    <Fragment key={label}>
      {place === 0 ? ` ${opening} ` : between}
      <a href={href}>{label}</a>
      {place === links.length - 1 && '.'}
    </Fragment>
  ));
}
