import { defineQuery } from 'groq';

/** Matching is done here and not in GROQ, so that it is the same on both kinds of dataset. */
export const searchableQuery = defineQuery(`{
  "documents": *[
    _type in $types && defined(title) && defined(slug.current)
      && _id != $notFoundId && standalone != true
  ] | order(_type desc, orderRank, _id){
    _type, title, slug, sample,
    "summary": coalesce(subtitle, summary, sections[0].text, seo.description),
    "content": [
      cardTitle, cardSubtitle, whoNeedsIt, whatWeDo, haveReady, questions, sections, body, sector,
      law, authority, form, timing, caution, dueDates[].label
    ]
  },
  "synonyms": *[_type == "synonyms" && _id == "synonyms"][0].groups[]{terms}
}`);
