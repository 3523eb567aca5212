import type { EnquiryForm } from '../../schemas/sanity-types';

/** The form that closes several pages. */
export const connectWithUs: EnquiryForm = {
  _type: 'enquiryForm',
  eyebrow: 'Enquiries',
  heading: 'Connect with Us',
  text: 'Tell us about your site and what you need. We will connect with you shortly.',
};
