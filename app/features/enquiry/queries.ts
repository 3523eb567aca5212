import { defineQuery } from 'groq';

export const serviceTitleQuery = defineQuery(
  `*[_type == "service" && slug.current == $slug][0].title`,
);
