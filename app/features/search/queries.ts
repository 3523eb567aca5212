import { defineQuery } from 'groq';

/**
 * What there is to search, and enough to tell what has changed. In a preview a draft stands in for
 * its published document, and one transaction can have given both the same `_rev`.
 */
export const searchableQuery = defineQuery(`{
  "documents": *[
    _type in $types && defined(title) && defined(slug.current)
      && _id != $notFoundId && standalone != true
  ]{_id, _rev, _originalId, _type, slug, file},
  "synonyms": *[_type == "synonyms" && _id == "synonyms"][0]{
    groups[]{terms}, leads[]{terms, "ids": pages[]._ref}
  }
}`);

/**
 * Matching is done here and not in GROQ, so that it is the same on both kinds of dataset. The law's
 * types hold notes for staff, so their fields are named. Any other type is read whole.
 */
export const searchTextQuery = defineQuery(`*[_id in $ids && defined(slug.current)]{
  _id, _rev, _originalId, _type, title, slug, file, sample, shortName, state, states, names,
  variants[]{code, names, category, inferred, doubt},
  "summary": coalesce(subtitle, summary, sections[0].text, seo.description),
  "content": select(
    _type == "obligation" => [law, authority, form, timing, caution, dueDates[].label],
    _type == "board" => [portal.label, groundwaterAuthority, differences],
    _type == "trade" => [],
    @
  )
}`);
