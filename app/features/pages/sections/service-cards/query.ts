export const serviceCardsProjection = `_type == "serviceCards" => {
  "cards": services[]->{_id, title, subtitle, cardTitle, cardSubtitle, icon, "slug": slug.current}
}`;
