export const logosProjection = `_type == "logos" => {
  logos[]{title, href, document, sample, "image": {"_type": "picture", asset}}
}`;
