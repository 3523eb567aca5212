import {
  defineField,
  defineType,
  type FieldDefinition,
  type SchemaTypeDefinition,
} from '@sanity/types';
import { hrefField, lineField, listField, paragraphField } from '../fields';
import { FEATURE_PATHS, type Feature } from '../../domain/features';
import { checkWhoChangesEmail } from './enquiry-address';

const FEATURE_TITLES: Record<Feature, string> = {
  checker: 'Compliance checker',
  calendar: 'Filing calendar',
  insights: 'Insights',
  projects: 'Projects',
  search: 'Search',
};

const switches = Object.entries(FEATURE_TITLES).map(([name, title]) =>
  defineField({
    name,
    title,
    description: `Off removes ${FEATURE_PATHS[name as Feature]} and every link to it.`,
    type: 'boolean',
    initialValue: true,
  }),
);

function profile(name: string, title: string): FieldDefinition {
  return defineField({
    name,
    title,
    description: `The firm's page on ${title}. Leave it empty to hide the icon.`,
    type: 'object',
    fields: [hrefField],
    group: 'contact',
  });
}

export const siteSettings: SchemaTypeDefinition = defineType({
  name: 'siteSettings',
  title: 'Settings',
  type: 'document',
  groups: [
    { name: 'firm', title: 'The firm' },
    { name: 'contact', title: 'Contact details' },
    { name: 'wording', title: 'Wording' },
    { name: 'features', title: 'Features' },
  ],
  fields: [
    lineField({
      name: 'name',
      title: 'Full name',
      description: 'Shown beside the logo.',
      required: true,
      group: 'firm',
    }),
    lineField({
      name: 'brand',
      title: 'Brand',
      description: 'The short name, used on browser tabs and above the testimonials.',
      max: 40,
      required: true,
      group: 'firm',
    }),
    paragraphField({
      name: 'description',
      title: 'Description',
      description: 'Used in search results for a page that has none of its own.',
      max: 200,
      group: 'firm',
    }),
    defineField({
      name: 'logo',
      title: 'Logo',
      description: 'A square mark is shown beside the full name. A wide logo is shown alone.',
      type: 'picture',
      group: 'firm',
    }),
    defineField({
      name: 'email',
      title: 'E-mail',
      description: 'Shown to visitors, and where enquiries are sent. Only an admin can change it.',
      type: 'string',
      group: 'contact',
      readOnly: ({ currentUser }) =>
        !currentUser?.roles.some(({ name }) => name === 'administrator'),
      validation: (rule) => rule.required().email().max(254).custom(checkWhoChangesEmail),
    }),
    lineField({
      name: 'phone',
      title: 'Phone',
      description: "With the country code. Every 'Talk to a consultant' link dials it.",
      max: 40,
      required: true,
      group: 'contact',
    }),
    paragraphField({
      name: 'address',
      title: 'Postal address',
      description: 'Line by line, as on an envelope.',
      group: 'contact',
    }),
    listField({
      name: 'offices',
      title: 'Offices',
      description: 'Shown wherever a page has the section Offices.',
      of: ['office'],
      max: 20,
      group: 'contact',
    }),
    profile('facebook', 'Facebook'),
    profile('instagram', 'Instagram'),
    profile('linkedin', 'LinkedIn'),
    defineField({
      name: 'sample',
      title: 'These contact details are samples',
      description: 'While this is on, the site labels them so. Turn it off once they are real.',
      type: 'boolean',
      group: 'contact',
    }),
    defineField({
      name: 'enquiryWording',
      title: 'Enquiry forms',
      description: 'The words around every enquiry form.',
      type: 'enquiryWording',
      group: 'wording',
    }),
    defineField({
      name: 'serviceWording',
      title: 'Service pages',
      description: 'The headings that every service page shares.',
      type: 'serviceWording',
      group: 'wording',
    }),
    defineField({
      name: 'careerWording',
      title: 'Job applications',
      description: 'The words around the application form.',
      type: 'careerWording',
      group: 'wording',
    }),
    defineField({
      name: 'features',
      title: 'Features',
      description: 'Parts of the site that you can switch off.',
      type: 'object',
      fields: switches,
      group: 'features',
    }),
  ],
  preview: { prepare: () => ({ title: 'Settings' }) },
});
