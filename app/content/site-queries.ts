import { defineQuery } from 'groq';
import { MENU_SERVICES } from '../../domain/menu';

const listedServices = `*[_type == "service" && defined(title) && defined(slug.current)]`;

/** What every page needs, in one request: the switches, and the header's, footer's and forms' words. */
export const siteQuery = defineQuery(`{
  "features": *[_type == "siteSettings" && _id == "siteSettings"][0].features,
  "settings": *[_type == "siteSettings" && _id == "siteSettings"][0]{
    name, brand, description, logo, email, phone, address, facebook, instagram, linkedin, sample,
    enquiryWording, offices, logoOnDark, brandColour, accentColour, whatsapp, gstin,
    googleVerification, bingVerification, countVisits, notice{text, href, document, until}
  },
  "navigation": *[_type == "navigation" && _id == "navigation"][0]{
    headerLinks[]{label, href, document, showsServices}, headerButton, menuLinks[]{label, href, document},
    callLabel, enquireButton,
    footerText, servicesHeading, linksHeading, footerLinks[]{label, href, document},
    legalLinks[]{label, href, document}, appStore, playStore, copyright, credit
  },
  "groups": *[_type == "serviceGroup"] | order(orderRank, _id){_id, title},
  "services": ${listedServices} | order(orderRank, _createdAt)[0...${MENU_SERVICES}]{
    title, "slug": slug.current, "group": group._ref
  },
  "serviceCount": count(${listedServices})
}`);
