import { defineQuery } from 'groq';

/** What `readBuiltForm` reads of a section. `prepare` knows it by its type. */
export const builtFormProjection = `{
  "_type": "builtForm", title, "slug": slug.current, "service": service->title, asksCity,
  questions, buttonLabel, thanksHeading, thanksText
}`;

export const builtFormQuery = defineQuery(
  `*[_type in ["page", "service"] && $slug in sections[].slug.current] | order(_id)[0]
    .sections[_type == "customForm" && slug.current == $slug][0]${builtFormProjection}`,
);
