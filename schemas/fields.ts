import {
  defineArrayMember,
  defineField,
  type FieldDefinition,
  type PreviewConfig,
  type CustomValidator,
  type Reference,
  type SlugOptions,
} from '@sanity/types';
import { ADDRESSED_TYPES, addressOf } from '../domain/addresses/addresses';
import { checkHref, NOT_PUBLISHED } from '../domain/addresses/links';
import { checkNotIndex, checkSlug, fixedSlug, MAX_SLUG_LENGTH } from '../domain/addresses/paths';
import { publishedIdOf } from '../domain/document-ids';

interface Field {
  name: string;
  title: string;
  description: string;
  group?: string;
}

interface TextField extends Field {
  max?: number;
  required?: boolean;
}

interface Queried {
  /** Its message is a warning, which does not stop Publish. */
  query?: CustomValidator;
}

/** One line of plain text. */
export function lineField({ max = 120, required, ...field }: TextField): FieldDefinition {
  return defineField({
    ...field,
    type: 'string',
    validation: (rule) => (required ? rule.required() : rule).max(max),
  });
}

/** A sentence or a few, without formatting. */
export function paragraphField({
  max = 400,
  required,
  query,
  ...field
}: TextField & Queried): FieldDefinition {
  return defineField({
    ...field,
    type: 'text',
    rows: 3,
    validation: (rule) => [
      (required ? rule.required() : rule).max(max),
      ...(query ? [rule.custom(query).warning()] : []),
    ],
  });
}

/** An ordered list whose entries are of the named types. */
export function listField({
  of,
  max,
  ...field
}: Field & { of: readonly string[]; max: number }): FieldDefinition {
  return defineField({
    ...field,
    type: 'array',
    of: of.map((type) => defineArrayMember({ type })),
    validation: (rule) => rule.max(max),
  });
}

/** A list of services. The references are weak, so they never block unpublishing one. */
export function servicesField({ max, ...field }: Field & { max: number }): FieldDefinition {
  return defineField({
    ...field,
    type: 'array',
    of: [defineArrayMember({ type: 'reference', to: [{ type: 'service' }], weak: true })],
    validation: (rule) => rule.unique().max(max),
  });
}

/** The document that is published at an address keeps it, though a draft of another claims it too. */
export const slugOptions: SlugOptions = {
  source: 'title',
  maxLength: MAX_SLUG_LENGTH,
  async isUnique(slug, context) {
    if (await context.defaultIsUnique(slug, context)) return true;
    const id = publishedIdOf(context.document?._id);
    const holders = await context
      .getClient({ apiVersion: '2025-02-19' })
      .fetch<string[]>(
        '*[_type == $type && slug.current == $slug]._id',
        { type: context.document?._type ?? '', slug },
        { perspective: 'published' },
      );
    return holders.length === 1 && holders[0] === id;
  },
};

/** The last part of a document's address, made from its title. */
export function slugField(field: Pick<Field, 'description' | 'group'>): FieldDefinition {
  return defineField({
    ...field,
    name: 'slug',
    title: 'Address',
    type: 'slug',
    options: slugOptions,
    readOnly: ({ document }) => fixedSlug(document?._id) !== undefined,
    validation: (rule) =>
      rule
        .required()
        .custom((slug) => checkSlug(slug?.current))
        .custom((_, { document }) => checkNotIndex(addressOf(document))),
  });
}

/** The site passes every field named `href` through the link allow-list before showing it. */
export const hrefField: FieldDefinition = defineField({
  name: 'href',
  title: 'Leads to',
  description:
    'A page of this site, such as /contact, or a full address, such as https://cpcb.nic.in.',
  type: 'string',
  validation: (rule) => rule.custom(checkHref),
});

export const checkPublished: CustomValidator<Reference | undefined> = async (to, context) =>
  !to?._ref || (await context.getDocumentExists?.({ id: to._ref })) !== false || NOT_PUBLISHED;

/** Where a link leads: to a page or download that is chosen from a list, or to a typed address. */
export const destinationFields: FieldDefinition[] = [
  defineField({
    name: 'document',
    title: 'Leads to this page or download',
    description: 'The link follows it if its address changes.',
    type: 'reference',
    to: ADDRESSED_TYPES.map((type) => ({ type })),
    weak: true,
    options: { disableNew: true },
    validation: (rule) => rule.custom(checkPublished).warning(),
  }),
  {
    ...hrefField,
    title: 'Or to this address',
    description:
      'A full address, such as https://cpcb.nic.in, or a path, such as /compliance-check.',
    hidden: ({ parent }) =>
      Boolean((parent as { document?: Reference } | undefined)?.document?._ref),
  },
];

/** Lists a link by its words and where it leads. */
export const linkPreview: PreviewConfig = {
  select: { label: 'label', href: 'href', chosen: 'document.title' },
  prepare: ({ label, href, chosen }: Record<string, string | undefined>) => ({
    title: label ?? chosen,
    subtitle: chosen ?? href,
  }),
};

export const eyebrowField: FieldDefinition = lineField({
  name: 'eyebrow',
  title: 'Small heading',
  description: 'A word or two in capitals above the heading.',
  max: 60,
});

export const headingField: FieldDefinition = lineField({
  name: 'heading',
  title: 'Heading',
  description: 'The large text that opens this section.',
  required: true,
});

export const introField: FieldDefinition = paragraphField({
  name: 'text',
  title: 'Introduction',
  description: 'A sentence or two under the heading.',
});

export const buttonField: FieldDefinition = defineField({
  name: 'button',
  title: 'Button',
  description: 'Leave it empty for no button.',
  type: 'link',
});

export const callLabelField: FieldDefinition = lineField({
  name: 'callLabel',
  title: 'Telephone link',
  description: 'The words on a link that dials the number in Settings. Leave it empty for none.',
  max: 40,
});

export const sampleField: FieldDefinition = defineField({
  name: 'sample',
  title: 'Sample content',
  description: 'While this is on, the site labels it as a sample. Turn it off once it is real.',
  type: 'boolean',
  initialValue: false,
});

export const confirmedField: FieldDefinition = defineField({
  name: 'confirmed',
  title: 'Confirmed by the firm',
  description: 'Turn this on once the firm has read this text and stands by it.',
  type: 'boolean',
  initialValue: false,
});

export const seoField: FieldDefinition = defineField({
  name: 'seo',
  title: 'Search engines and sharing',
  description: 'Optional. Left empty, the title and the introduction are used.',
  type: 'seo',
});

/** Written by the Studio when staff drag a list into order. */
export const orderRankField: FieldDefinition = defineField({
  name: 'orderRank',
  title: 'Place in the list',
  description: 'Set by dragging.',
  type: 'string',
  hidden: true,
  readOnly: true,
});

/** A day, without a time. */
export function dateField({ required, ...field }: Field & { required?: boolean }): FieldDefinition {
  return defineField({
    ...field,
    type: 'date',
    options: { dateFormat: 'D MMMM YYYY' },
    validation: (rule) => (required ? rule.required() : rule),
  });
}

/** The entries of a drop-down list, from a table of values and their titles. */
export function optionsOf(titles: Record<string, string>): { value: string; title: string }[] {
  return Object.entries(titles).map(([value, title]) => ({ value, title }));
}
