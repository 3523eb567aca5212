import {
  defineArrayMember,
  defineField,
  defineType,
  type FieldDefinition,
  type SchemaTypeDefinition,
} from '@sanity/types';
import { MENU_SERVICES } from '../../domain/menu';
import { destinationFields, lineField, linkPreview, listField, paragraphField } from '../fields';

function footerLink(name: string, title: string, description: string): FieldDefinition {
  return defineField({ name, title, description, type: 'link', group: 'footer' });
}

export const navigation: SchemaTypeDefinition = defineType({
  name: 'navigation',
  title: 'Header and footer',
  type: 'document',
  groups: [
    { name: 'header', title: 'Header' },
    { name: 'footer', title: 'Footer' },
  ],
  fields: [
    defineField({
      name: 'headerLinks',
      title: 'Header links',
      description: 'From left to right. The phone menu repeats them.',
      type: 'array',
      group: 'header',
      of: [
        defineArrayMember({
          name: 'headerLink',
          title: 'Link',
          type: 'object',
          fields: [
            lineField({
              name: 'label',
              title: 'Words',
              description: 'One or two.',
              max: 30,
              required: true,
            }),
            ...destinationFields,
            defineField({
              name: 'showsServices',
              title: 'Opens the Services menu',
              description: `The menu lists the first ${MENU_SERVICES} published services by itself, and links to any others.`,
              type: 'boolean',
              initialValue: false,
            }),
          ],
          preview: linkPreview,
        }),
      ],
      validation: (rule) => rule.max(7),
    }),
    defineField({
      name: 'headerButton',
      title: 'Header button',
      description: 'The dark button at the right.',
      type: 'link',
      group: 'header',
    }),
    listField({
      name: 'menuLinks',
      title: 'Links under the Services menu',
      description: 'A row of shortcuts at the foot of the menu.',
      of: ['link'],
      max: 5,
      group: 'header',
    }),
    lineField({
      name: 'callLabel',
      title: 'Call button on phones',
      description:
        'It stays at the foot of the screen and dials the number in Settings. Leave it empty for none.',
      max: 12,
      group: 'header',
    }),
    defineField({
      name: 'enquireButton',
      title: 'Enquiry button on phones',
      description: 'It stays beside the call button. One word fits best.',
      type: 'link',
      group: 'header',
    }),
    paragraphField({
      name: 'footerText',
      title: 'About the firm',
      description: 'A sentence under the logo.',
      max: 240,
      group: 'footer',
    }),
    lineField({
      name: 'servicesHeading',
      title: 'Heading over the services',
      description: 'The services in the menu are listed under it.',
      max: 40,
      group: 'footer',
    }),
    lineField({
      name: 'linksHeading',
      title: 'Heading over the links',
      description: 'Such as Company.',
      max: 40,
      group: 'footer',
    }),
    listField({
      name: 'footerLinks',
      title: 'Footer links',
      description: 'From top to bottom.',
      of: ['link'],
      max: 14,
      group: 'footer',
    }),
    listField({
      name: 'legalLinks',
      title: 'Legal links',
      description: 'Shown on the last line.',
      of: ['link'],
      max: 4,
      group: 'footer',
    }),
    footerLink('appStore', 'App Store badge', 'Empty its address to hide the badge.'),
    footerLink('playStore', 'Google Play badge', 'Empty its address to hide the badge.'),
    lineField({
      name: 'copyright',
      title: 'Copyright line',
      description: 'Write {year} for the current year, and {name} for the firm’s name.',
      max: 160,
      group: 'footer',
    }),
    footerLink('credit', 'Credit', 'Names the web agency. Empty it for no credit.'),
  ],
  preview: { prepare: () => ({ title: 'Header and footer' }) },
});
