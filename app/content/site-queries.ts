import { defineQuery } from 'groq';

export const featuresQuery = defineQuery(
  `*[_type == "siteSettings" && _id == "siteSettings"][0].features`,
);

const settings = `*[_type == "siteSettings" && _id == "siteSettings"][0]{
  name, brand, description, logo, email, phone, address, facebook, instagram, linkedin, sample,
  enquiryWording
}`;

export const settingsQuery = defineQuery(`${settings}`);

/** What the header, the footer and the forms need, on every page. */
export const siteQuery = defineQuery(`{
  "settings": ${settings},
  "navigation": *[_type == "navigation" && _id == "navigation"][0]{
    headerLinks[]{label, href, showsServices}, headerButton, menuLinks[]{label, href},
    callLabel, enquireButton,
    footerText, servicesHeading, linksHeading, footerLinks[]{label, href},
    legalLinks[]{label, href}, appStore, playStore, copyright, credit
  },
  "groups": *[_type == "serviceGroup"] | order(orderRank, _id){_id, title},
  "services": *[_type == "service" && defined(title) && defined(slug.current)]
    | order(orderRank, _createdAt){title, "slug": slug.current, "group": group._ref}
}`);
