import type { ReactNode } from 'react';
import { isComplete, type EditorLink } from '~/ui/editor-link';

/** The complete ones of an editor's links, as list items. */
export function LinkItems({
  links,
}: {
  links?: (EditorLink | null | undefined)[] | null;
}): ReactNode {
  return links?.filter(isComplete).map(({ label, href }, index) => (
    <li key={index}>
      <a href={href}>{label}</a>
    </li>
  ));
}
