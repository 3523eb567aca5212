import {
  defineField,
  defineType,
  type FieldDefinition,
  type SchemaTypeDefinition,
} from '@sanity/types';
import { lineField, listField, paragraphField } from '../fields';
import { checkHref } from '../../domain/addresses/links';
import { FEATURE_PATHS, REMINDERS_PATH, type Feature } from '../../domain/features';
import { checkWhoChangesEmail } from './enquiry-address';
import {
  gstinAddsUp,
  readColour,
  readGstin,
  readVerification,
  readWhatsApp,
  VERIFICATION_TAGS,
} from '../../domain/firm/entries';

const FEATURE_TITLES: Record<Feature, string> = {
  checker: 'Compliance checker',
  calendar: 'Filing calendar',
  insights: 'Insights',
  projects: 'Projects',
  search: 'Search',
};

const remindersSwitch = defineField({
  name: 'reminders',
  title: 'Reminders',
  description: `Visitors can ask to be reminded of their filings and renewals. Off removes ${REMINDERS_PATH} and every link to it, and no reminder is sent. They need the filing calendar too. Before you switch them on, see that your privacy page tells of them.`,
  type: 'boolean',
});

const switches = Object.entries(FEATURE_TITLES).map(([name, title]) =>
  defineField({
    name,
    title,
    description: `Off removes ${FEATURE_PATHS[name as Feature]} and every link to it.${name === 'calendar' ? ' It stops reminders too.' : ''}`,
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
    fields: [
      defineField({
        name: 'href',
        title: 'Leads to',
        type: 'string',
        description: 'Its full address, from https:// on.',
        validation: (rule) =>
          rule
            .custom(checkHref)
            .custom(
              (href) => !/^\s*\/(?!\/)/.test(href ?? '') || `Paste the address from ${title}.`,
            ),
      }),
    ],
    group: 'contact',
  });
}

interface Entry extends Record<'name' | 'title' | 'description' | 'group', string> {
  /** How the site reads it. */
  read: (typed: string) => string | null;
  /** What to say when it cannot. */
  refusal: string;
}

/** An optional line that may be typed in many ways. */
function entryField({ read, refusal, ...field }: Entry): FieldDefinition {
  return defineField({
    ...field,
    type: 'string',
    validation: (rule) => rule.custom((typed) => !typed?.trim() || read(typed) !== null || refusal),
  });
}

function colour(name: string, title: string, description: string): FieldDefinition {
  const refusal = 'Type the colour’s hex code: six digits or letters from A to F, such as #1A4D8F.';
  return entryField({ name, title, description, group: 'look', read: readColour, refusal });
}

function verification(name: keyof typeof VERIFICATION_TAGS, title: string): FieldDefinition {
  const tag = VERIFICATION_TAGS[name];
  return entryField({
    name,
    title,
    description:
      'To prove that the site is yours, choose its HTML tag method and paste the tag here.',
    group: 'engines',
    read: (typed) => readVerification(typed, tag),
    refusal: `Paste the whole tag that begins <meta name="${tag}", or only the code in it.`,
  });
}

const gstin = defineField({
  name: 'gstin',
  title: 'GSTIN',
  description: 'Shown with the contact details. Leave it empty to show none.',
  type: 'string',
  group: 'firm',
  validation: (rule) => [
    rule.custom(
      (typed) =>
        !typed?.trim() ||
        readGstin(typed) !== null ||
        'A GSTIN has 15 characters: two digits for the state, the PAN, and three more.',
    ),
    rule
      .custom((typed) => {
        const read = readGstin(typed);
        return !read || gstinAddsUp(read) || 'One character seems wrong. Check the certificate.';
      })
      .warning(),
  ],
});

export const siteSettings: SchemaTypeDefinition = defineType({
  name: 'siteSettings',
  title: 'Settings',
  type: 'document',
  groups: [
    { name: 'firm', title: 'The firm' },
    { name: 'look', title: 'Logo and colours' },
    { name: 'contact', title: 'Contact details' },
    { name: 'notice', title: 'Notice' },
    { name: 'wording', title: 'Wording' },
    { name: 'features', title: 'Features' },
    { name: 'engines', title: 'Search engines' },
  ],
  fields: [
    lineField({
      name: 'name',
      title: 'Full name',
      description: 'Shown beside the logo, and wherever a text says {name}.',
      required: true,
      group: 'firm',
    }),
    lineField({
      name: 'brand',
      title: 'Brand',
      description: 'The short name, used on browser tabs and wherever a text says {brand}.',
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
    gstin,
    defineField({
      name: 'logo',
      title: 'Logo',
      description:
        'A square mark is shown beside the full name. A wide logo is shown alone. The icon on the browser tab is made from it.',
      type: 'picture',
      group: 'look',
    }),
    defineField({
      name: 'logoOnDark',
      title: 'Logo for dark backgrounds',
      description:
        'A white or light version, for the footer. Left empty, the logo above is used, on white if it is wide.',
      type: 'picture',
      group: 'look',
    }),
    colour(
      'brandColour',
      'Brand colour',
      'A hex code, such as #1A4D8F, for bands, buttons and links. It is darkened where text would be hard to read. Empty is the site’s own green.',
    ),
    colour(
      'accentColour',
      'Accent colour',
      'A hex code, such as #FFB703, for buttons and small headings on dark bands. It is lightened where needed. Empty is a light shade of the brand colour.',
    ),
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
    entryField({
      name: 'whatsapp',
      title: 'WhatsApp',
      description:
        'Adds WhatsApp to the contact details and to the bar at the foot of a phone’s screen.',
      group: 'contact',
      read: readWhatsApp,
      refusal: 'Type one number: its ten digits, or for another country + and its code first.',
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
      description: 'Shown wherever a page has the section Offices, and told to search engines.',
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
      name: 'notice',
      title: 'Notice',
      description: 'A bar across the top of every page, for a holiday or a deadline.',
      type: 'notice',
      group: 'notice',
    }),
    defineField({
      name: 'enquiryWording',
      title: 'Enquiry forms',
      description: 'The words around every enquiry form.',
      type: 'enquiryWording',
      group: 'wording',
    }),
    defineField({
      name: 'acknowledgement',
      title: 'Acknowledgement',
      description: 'The e-mail that tells a visitor that their enquiry has arrived.',
      type: 'acknowledgement',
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
      fields: [...switches, remindersSwitch],
      group: 'features',
    }),
    defineField({
      name: 'countVisits',
      title: 'Count visits',
      description:
        'Keeps daily totals of visits and calls for the report, with no cookie and nothing that tells one visitor from another. Before you switch it on, see that your privacy page says so.',
      type: 'boolean',
      group: 'features',
    }),
    verification('googleVerification', 'Google Search Console'),
    verification('bingVerification', 'Bing Webmaster Tools'),
  ],
  preview: { prepare: () => ({ title: 'Settings' }) },
});
