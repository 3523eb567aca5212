const shown = `{_id, name, role, image, text, sample}`;

export const peopleProjection = `_type == "people" => {
  "people": select(
    count(chosen) > 0 => chosen[]->${shown},
    *[_type == "person" && defined(name)] | order(orderRank, _createdAt)[0...100]${shown}
  )
}`;
