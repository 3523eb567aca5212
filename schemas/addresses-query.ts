import { defineQuery } from 'groq';

/** All that gives an address a page or a redirect. `$types` are those with pages. */
export const addressesQuery = defineQuery(`{
  "pages": *[_type in $types && defined(slug.current)]{_id, _type, title, slug, file},
  "redirects": *[_type == "redirect"] | order(_updatedAt desc){_id, from, href, "documentId": document._ref},
  "features": *[_type == "siteSettings" && _id == "siteSettings"][0].features
}`);
