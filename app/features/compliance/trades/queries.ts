import { defineQuery } from 'groq';

/** Enough to tell whether any trade has changed. A draft can share its `_rev` with what is published. */
export const tradeVersionsQuery = defineQuery(`*[_type == "trade"]{_id, _rev, _originalId}`);

export const tradesQuery = defineQuery(`*[_type == "trade"] | order(title){
  _id, "slug": slug.current, title, names, variants
}`);
