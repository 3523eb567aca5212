const shown = `{
  _id, title, issuer, number, validUntil, text, sample, certificate,
  "stored": certificate{asset}, "bytes": certificate.asset->size,
  "mark": {"_type": "picture", "asset": image.asset}
}`;

/** The section leaves out the lapsed ones: a query's result is cached, so it cannot depend on the date. */
export const accreditationsProjection = `_type == "accreditations" => {
  "held": select(
    count(chosen) > 0 => chosen[]->${shown},
    *[_type == "accreditation" && defined(title)] | order(orderRank, _createdAt)[0...100]${shown}
  )
}`;
