const shown = `{_id, title, subtitle, sample, "document": {"_ref": _id}}`;

export const downloadsProjection = `_type == "downloads" => {
  "files": select(
    count(chosen) > 0 => chosen[]->${shown},
    *[_type == "download" && defined(title)] | order(lower(title))[0...100]${shown}
  )
}`;
