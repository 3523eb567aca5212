/** `prepare` drops the closed ones: a query's result is cached, so it cannot depend on the date. */
export const openingsProjection = `_type == "openings" => {
  "openings": *[_type == "opening" && defined(title) && defined(slug.current)]
    | order(coalesce(closingDate, "9999") desc, title)[0...100]{
      _id, _type, title, "slug": slug.current, summary, closingDate, location, employmentType,
      experience, sample
    }
}`;
