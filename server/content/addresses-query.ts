import { defineQuery } from 'groq';

/** All that gives an address a page or a redirect. */
export const addressesQuery = defineQuery(`{
  "pages": *[_type in $types && defined(slug.current)]{_type, slug, file},
  "moved": *[_type == "redirect"].from
}`);
