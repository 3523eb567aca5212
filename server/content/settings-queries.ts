import { defineQuery } from 'groq';

export const recipientQuery = defineQuery(
  `*[_type == "siteSettings" && _id == "siteSettings"][0].email`,
);

export const noticeQuery = defineQuery(
  `*[_type == "siteSettings" && _id == "siteSettings"][0].enquiryWording.privacyNotice`,
);

export const namesQuery = defineQuery(
  `*[_type == "siteSettings" && _id == "siteSettings"][0]{name, brand}`,
);

export const logoQuery = defineQuery(`*[_type == "siteSettings" && _id == "siteSettings"][0].logo`);

export const letterheadQuery = defineQuery(
  `*[_type == "siteSettings" && _id == "siteSettings"][0]{name, brandColour, accentColour}`,
);

export const acknowledgementQuery = defineQuery(
  `*[_type == "siteSettings" && _id == "siteSettings"][0]{name, acknowledgement, features}`,
);

/** As much of each trade as tells whether the `sector` in a link is one of ours. */
export const sectorsQuery = defineQuery(
  `*[_type == "trade"]{_id, "slug": slug.current, title, variants[]{code}}`,
);
