export const galleryProjection = `_type == "gallery" => {
  photographs[]{title, sample, "image": {"_type": "picture", asset, crop, hotspot, alt}}
}`;
