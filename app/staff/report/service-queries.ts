import { defineQuery } from 'groq';

export const servicePagesQuery = defineQuery(`*[_type == "service"]{_type, title, slug}`);
