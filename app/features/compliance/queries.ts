import { defineQuery } from 'groq';

export const obligationsQuery = defineQuery(`
  *[_type == "obligation" && defined(title) && defined(slug.current)] | order(orderRank, _createdAt){
    _id, _updatedAt, "slug": slug.current, title, summary, topic, law, authority, form,
    cases, caution, dueDates, timing, onceOperating, inForceFrom,
    source, unconfirmed, researchedOn, signOff,
    "services": services[]->{title, "slug": slug.current}
  }
`);
