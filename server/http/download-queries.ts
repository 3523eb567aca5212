import { defineQuery } from 'groq';

/** One answer for every address, so that a crawler's made-up ones cost no query. */
export const downloadsQuery = defineQuery(
  `*[_type == "download" && defined(slug.current) && defined(file.asset)]{_type, slug, file}`,
);
