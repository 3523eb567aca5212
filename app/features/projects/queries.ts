import { defineQuery } from 'groq';

export const projectListQuery = defineQuery(`
  *[_type == "project" && defined(title) && defined(slug.current)] | order(orderRank, _createdAt){
    title, subtitle, "slug": slug.current, sector, image, sample
  }
`);

export const projectQuery = defineQuery(`*[_type == "project" && slug.current == $slug][0]{
  _id, title, subtitle, sector, image, figures, body, sample, seo,
  "services": services[]->{title, "slug": slug.current}
}`);
