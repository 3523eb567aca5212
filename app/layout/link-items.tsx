import type { ReactNode } from 'react';
import { isComplete, SiteLink, type EditorLink } from '~/ui/site-link';

/** The complete ones of an editor's links, as list items. */
export function LinkItems({
  links,
}: {
  links?: (EditorLink | null | undefined)[] | null;
}): ReactNode {
  return links?.filter(isComplete).map(({ label, href }, index) => (
    <li key={index}>
      <SiteLink href={href}>{label}</SiteLink>
    </li>
  ));
}
