import { defineQuery } from 'groq';

export const openingQuery = defineQuery(`{
  "opening": *[_type == "opening" && slug.current == $slug && defined(title)][0]{
    _createdAt, title, summary, closingDate, location, employmentType, experience, description, seo, sample
  },
  "wording": *[_type == "siteSettings" && _id == "siteSettings"][0].careerWording,
  "careerTitle": *[_type == "page" && _id == "page-career"][0].title
}`);
