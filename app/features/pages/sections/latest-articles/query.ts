/** Like any `href`, this one becomes null while its feature is switched off. */
export const latestArticlesProjection = `_type == "latestArticles" => {
  "href": "/insights",
  "articles": *[_type == "article" && defined(title) && defined(slug.current)]
    | order(coalesce(publishedOn, _createdAt) desc, _createdAt desc, _id)[0...3]{
      _id, title, subtitle, "slug": slug.current, publishedOn, image, lang
    }
}`;
