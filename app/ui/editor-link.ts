/** A link as an editor left it, after the allow-list: either part may be missing. */
export interface EditorLink {
  label?: string | null;
  href?: string | null;
}

export function isComplete<Link extends EditorLink>(
  link: Link | null | undefined,
): link is Link & { label: string; href: string } {
  return Boolean(link?.label && link.href);
}
