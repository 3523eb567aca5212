export const serviceListProjection = `_type == "serviceList" => {
  "groups": *[_type == "serviceGroup"] | order(orderRank, _id){_id, title, text},
  "services": *[_type == "service" && defined(title) && defined(slug.current)]
    | order(orderRank, _createdAt){_id, title, subtitle, icon, "slug": slug.current, "group": group._ref}
}`;
