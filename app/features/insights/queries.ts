import { defineQuery } from 'groq';

const listedArticle = `_type == "article" && defined(title) && defined(slug.current)`;

export const articleListQuery = defineQuery(`{
  "total": count(*[${listedArticle}]),
  "articles": *[${listedArticle}] | order(coalesce(publishedOn, _createdAt) desc, _createdAt desc, _id)[$from...$to]{
    _id, _createdAt, title, subtitle, "slug": slug.current, publishedOn, image
  }
}`);

export const articleQuery = defineQuery(`*[_type == "article" && slug.current == $slug][0]{
  _id, title, subtitle, publishedOn, author, image, body, sources, seo,
  "services": services[]->{title, "slug": slug.current}
}`);
