import { defineQuery } from 'groq';

/** The dates of the national obligations that one service looks after. */
export const serviceDatesQuery = defineQuery(`
  *[_type == "obligation" && defined(title) && defined(slug.current) && defined(dueDates)
    && coalesce(count(states), 0) == 0 && $slug in services[]->slug.current]
    | order(orderRank, _createdAt){...}
`);
