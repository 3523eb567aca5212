import { defineQuery } from 'groq';

/** The dates of the obligations that one service looks after. */
export const serviceDatesQuery = defineQuery(`
  *[_type == "obligation" && defined(title) && defined(slug.current) && defined(dueDates)
    && $slug in services[]->slug.current] | order(orderRank, _createdAt){
    _id, title, dueDates, inForceFrom, signOff
  }
`);
