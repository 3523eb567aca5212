import { defineQuery } from 'groq';

export const redirectsQuery = defineQuery(
  `*[_type == "redirect"] | order(_updatedAt desc){from, href, document->{_type, slug, file}}`,
);

export const addressedQuery = defineQuery(
  `*[_type in $types && defined(slug.current)]{_type, slug, file}`,
);
