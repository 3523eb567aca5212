import { defineField, type FieldDefinition } from '@sanity/types';
import { dateField, lineField, paragraphField } from '../fields';

export const SOURCE_GROUP = { name: 'source', title: 'Source and sign-off' };

/** Where a statement of the law comes from, what is in doubt, and who has checked it. */
export function sourceFields(thing: string): FieldDefinition[] {
  const group = SOURCE_GROUP.name;
  return [
    defineField({
      name: 'source',
      title: 'Source',
      description: "The regulator's own page, never another consultant's.",
      type: 'link',
      validation: (rule) => rule.required(),
      group,
    }),
    paragraphField({
      name: 'unconfirmed',
      title: 'Not yet confirmed',
      description:
        'Anything believed but not found in the source itself. Visitors see it under this label.',
      max: 600,
      group,
    }),
    dateField({
      name: 'researchedOn',
      title: 'Researched on',
      description: 'When the law was last looked up.',
      required: true,
      group,
    }),
    defineField({
      name: 'signOff',
      title: 'Sign-off',
      description: `Until both are filled in, the site says that no one has signed this ${thing} off.`,
      type: 'object',
      fields: [
        lineField({
          name: 'by',
          title: 'Signed off by',
          description: 'The practitioner who checked it. Visitors see the name.',
        }),
        dateField({ name: 'on', title: 'Signed off on', description: 'The day of that check.' }),
      ],
      group,
    }),
  ];
}
