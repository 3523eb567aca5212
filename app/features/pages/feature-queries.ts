import { defineQuery } from 'groq';

export const featurePagesQuery = defineQuery(
  `*[_type == "featurePages" && _id == "featurePages"][0]{checker, calendar, insights, projects, search}`,
);
