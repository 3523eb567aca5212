import { defineQuery } from 'groq';

export const datedAccreditationsQuery = defineQuery(
  `*[_type == "accreditation" && defined(validUntil) && sample != true] | order(validUntil){
    _id, title, validUntil
  }`,
);
