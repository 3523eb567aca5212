import { servicePath } from '../../domain/addresses/paths';

/** Links to the services that a document refers to, without any that lacks a title or an address. */
export function serviceLinks(
  services: { title: string | null; slug: string | null }[] | null,
): { label: string; href: string }[] {
  return (services ?? []).flatMap(({ title, slug }) =>
    title && slug ? { label: title, href: servicePath(slug) } : [],
  );
}
