import { defineQuery } from 'groq';
import { sectionProjection } from './sections/query';

const pageProjection = `{
  _id, _type, title, "slug": slug.current, standalone, sample, seo,
  sections[]${sectionProjection}
}`;

export const pageQuery = defineQuery(
  `*[_type == "page" && slug.current == $slug][0]${pageProjection}`,
);

export const pageByIdQuery = defineQuery(`*[_type == "page" && _id == $id][0]${pageProjection}`);
