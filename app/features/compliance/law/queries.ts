import { defineQuery } from 'groq';

// A sign-off is checked against the whole document, so what is added here takes a name of its own.

export const obligationsQuery = defineQuery(`
  *[_type == "obligation" && defined(title) && defined(slug.current)] | order(orderRank, _createdAt){
    ..., "offered": services[]->{title, "slug": slug.current}
  }
`);

export const boardsQuery = defineQuery(`
  *[_type == "board" && defined(title) && defined(slug.current)] | order(_createdAt){...}
`);

export const tradeQuery = defineQuery(`
  *[_id == $id && _type == "trade"][0]{..., "neighbours": related[]->{title, "slug": slug.current}}
`);

/** Enough to tell whether any trade has changed. A draft can share its `_rev` with what is published. */
export const tradeVersionsQuery = defineQuery(`*[_type == "trade"]{_id, _rev, _originalId}`);

export const tradesQuery = defineQuery(`*[_type == "trade"] | order(title){
  _id, "slug": slug.current, title, names, variants
}`);
