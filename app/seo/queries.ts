import { defineQuery } from 'groq';

export const listedDocumentsQuery = defineQuery(`*[
  _type in ["page", "service", "obligation", "article", "project", "opening"]
    && defined(slug.current) && defined(title)
] | order(_type, slug.current){
  _id, _type, _updatedAt, title, "slug": slug.current, sample, closingDate
}`);
