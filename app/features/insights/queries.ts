import { defineQuery } from 'groq';

const listedArticle = `_type == "article" && defined(title) && defined(slug.current)`;
const cards = `order(coalesce(publishedOn, _createdAt) desc, _createdAt desc, _id)[$from...$to]{
  _id, _createdAt, title, subtitle, "slug": slug.current, publishedOn, image, lang
}`;

export const articleListQuery = defineQuery(`{
  "total": count(*[${listedArticle}]),
  "articles": *[${listedArticle}] | ${cards}
}`);

export const taggedListQuery = defineQuery(`{
  "total": count(*[${listedArticle} && $tagId in tags[]._ref]),
  "articles": *[${listedArticle} && $tagId in tags[]._ref] | ${cards}
}`);

export const tagsQuery = defineQuery(`*[_type == "tag" && defined(title) && defined(slug.current)]
  | order(lower(title)){_id, title, subtitle, "slug": slug.current}`);

export const articleQuery = defineQuery(`*[_type == "article" && slug.current == $slug][0]{
  _id, title, subtitle, publishedOn, author, image, body, sources, lang, seo,
  "person": person->{name, role, image, text, sample},
  "tags": tags[]->{title, "slug": slug.current},
  "services": services[]->{title, "slug": slug.current}
}`);
