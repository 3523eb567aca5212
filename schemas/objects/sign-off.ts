import { defineField, type FieldDefinition } from '@sanity/types';
import { todayInIndia } from '../../domain/time/days';
import { dateField, lineField, paragraphField } from '../fields';

export const SOURCE_GROUP = { name: 'source', title: 'Source and sign-off' };

export function checkSignedOn(on: unknown): true | string {
  const isEarly = typeof on === 'string' && on > todayInIndia();
  return !isEarly || 'This day has not come yet. Give the day on which it was checked.';
}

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
      description: `It is for this ${thing} as it stands when the date is filled in, and lapses if the substance changes.`,
      type: 'object',
      fields: [
        lineField({
          name: 'by',
          title: 'Signed off by',
          description: 'The practitioner who checked it. Visitors see the name.',
        }),
        {
          ...dateField({
            name: 'on',
            title: 'Signed off on',
            description: 'The day of that check.',
          }),
          validation: (rule) => rule.custom(checkSignedOn),
        },
        defineField({ name: 'stamp', title: 'What was signed', type: 'string', hidden: true }),
      ],
      group,
    }),
  ];
}
