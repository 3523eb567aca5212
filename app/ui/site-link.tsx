import { Link } from '@remix-run/react';
import type { AnchorHTMLAttributes, ReactNode } from 'react';

export type SiteLinkProps = AnchorHTMLAttributes<HTMLAnchorElement> & { href: string };

/** A link as an editor left it, after the allow-list: either part may be missing. */
export interface EditorLink {
  label?: string | null;
  href?: string | null;
}

/** Paths that Remix renders; files, assets and the Studio need a whole page load. */
const PAGE = /^\/(?!(?:cms|studio)\b)[^.?#]*(?:[?#]|$)/;

/** Any link. One to our own pages is fetched as the visitor reaches for it. */
export function SiteLink({ href, children, ...rest }: SiteLinkProps): ReactNode {
  return PAGE.test(href) ? (
    <Link to={href} prefetch="intent" {...rest}>
      {children}
    </Link>
  ) : (
    <a href={href} {...rest}>
      {children}
    </a>
  );
}

export function isComplete<Link extends EditorLink>(
  link: Link | null | undefined,
): link is Link & { label: string; href: string } {
  return Boolean(link?.label && link.href);
}
