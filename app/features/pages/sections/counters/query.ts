export const countersProjection = `_type == "counters" => {
  "counters": *[_type == "counter" && defined(value)] | order(orderRank, _createdAt){
    _id, value, suffix, label
  }
}`;
