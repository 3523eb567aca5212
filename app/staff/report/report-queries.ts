import { defineQuery } from 'groq';

export const reportQuery = defineQuery(`{
  "services": *[_type == "service"]{_type, title, slug},
  "isCounting": *[_type == "siteSettings" && _id == "siteSettings"][0].countVisits == true
}`);
