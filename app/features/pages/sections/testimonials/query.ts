/** One written through the API has no rank yet, and comes first like any new one. */
export const testimonialsProjection = `_type == "testimonials" => {
  "quotes": *[_type == "testimonial" && defined(text)]
    | order(coalesce(orderRank, ""), _createdAt desc)[0...24]{
      _id, subject, text, author, designation, sample
    }
}`;
