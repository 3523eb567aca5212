import { defineField, type FieldDefinition, type PreviewConfig } from '@sanity/types';
import {
  signatureOf,
  standingOf,
  STANDINGS,
  type Signable,
} from '../../domain/compliance/rules/sign-off';
import { SUBSTANCE, type SignedType } from '../../domain/compliance/rules/substance';
import { showDay, todayInIndia, type Day } from '../../domain/time/days';
import { dateField, lineField, paragraphField } from '../fields';

export const SOURCE_GROUP = { name: 'source', title: 'Source and sign-off' };

export const MAX_SIGNER_LENGTH = 120;

/** Lists a document with how its sign-off stands, after whatever `about` says of it. */
export function signedPreview(
  type: SignedType,
  about: (document: Record<string, unknown>) => string,
): PreviewConfig {
  const names = ['_id', 'title', 'signOff', ...SUBSTANCE[type]];
  return {
    select: Object.fromEntries(names.map((name) => [name, name])),
    prepare(fields: Record<string, unknown>) {
      const document = { ...fields, _type: type };
      const standing = standingOf(document, todayInIndia());
      const by = standing === 'signed' ? ` by ${signatureOf(document)?.by}` : '';
      const subtitle = [about(fields), STANDINGS[standing] + by].filter(Boolean).join(' · ');
      return { title: fields.title as string | undefined, subtitle };
    },
  };
}

/** A new name under the published date says that somebody else made that day's check. */
export function queryNewName(
  draft: Signable | null,
  published: Signable | null,
  today: Day,
): string | undefined {
  if (!draft || !published || standingOf(draft, today) !== 'signed') return undefined;
  const [now, was] = [signatureOf(draft), signatureOf(published)];
  if (!now || !was || now.by === was.by || now.on !== was.on || now.on === today) return undefined;
  return `${showDay(was.on)} is the day on which ${was.by} signed this off. Unless you are only correcting that name, give the day on which ${now.by} checked it.`;
}

function checkSignedOn(on: unknown): true | string {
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
          max: MAX_SIGNER_LENGTH,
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
