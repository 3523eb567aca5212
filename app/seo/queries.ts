import { defineQuery } from 'groq';

export const listedDocumentsQuery = defineQuery(`*[
  _type in $types && defined(slug.current) && defined(title)
] | order(_type, slug.current){
  _id, _type, _updatedAt, title, slug, sample, closingDate,
  "noIndex": seo.noIndex, "image": seo.image
}`);

export const featureSeoQuery = defineQuery(`*[_type == "featurePages" && _id == "featurePages"][0]{
  "checker": checker.seo, "calendar": calendar.seo, "insights": insights.seo,
  "projects": projects.seo, "search": search.seo
}`);

export const reminderSeoQuery = defineQuery(
  `*[_type == "reminderSettings" && _id == "reminderSettings"][0].seo`,
);

/** The tags that have an article. Any other has a page with nothing on it. */
/** Each tag's id, once for every article that has it. */
export const usedTagsQuery = defineQuery(
  `*[_type == "article" && defined(slug.current) && defined(tags)].tags[]._ref`,
);
