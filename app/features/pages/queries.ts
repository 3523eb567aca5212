import { defineQuery } from 'groq';
import { sectionProjection } from './sections/query';
import { serviceListProjection } from './sections/service-list/query';

const pageProjection = `{
  _id, _type, title, "slug": slug.current, lang, standalone, hideMenus, sample, seo,
  sections[]${sectionProjection}
}`;

export const pageQuery = defineQuery(
  `*[_type == "page" && slug.current == $slug][0]${pageProjection}`,
);

/** An 'All services' section that no page has stored. */
export const serviceListQuery = defineQuery(
  `{"_type": "serviceList", "_key": "all-services"}{..., ${serviceListProjection}}`,
);

export const pageByIdQuery = defineQuery(`*[_type == "page" && _id == $id][0]${pageProjection}`);
