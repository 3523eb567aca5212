import { defineQuery } from 'groq';

/** The documents that links were chosen to lead to, and the downloads whose address was typed. */
export const linkTargetsQuery = defineQuery(`*[
  defined(slug.current) && (_id in $ids || (_type == "download" && slug.current in $downloads))
]{_id, _type, title, slug, closingDate, file, "size": file.asset->size}`);
