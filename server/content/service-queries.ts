import { defineQuery } from 'groq';

export const serviceTitlesQuery = defineQuery(`*[_type == "service"] | order(title){_id, title}`);
