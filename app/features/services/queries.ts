import { defineQuery } from 'groq';
import { sectionProjection } from '../pages/sections/query';

export const serviceQuery = defineQuery(`*[_type == "service" && slug.current == $slug][0]{
  _id, _type, title, subtitle, "slug": slug.current, image, whoNeedsIt, whatWeDo, haveReady,
  questions, seo,
  sections[]${sectionProjection},
  related[]->{_id, title, subtitle, image, "slug": slug.current},
  "wording": *[_type == "siteSettings" && _id == "siteSettings"][0].serviceWording
}`);
