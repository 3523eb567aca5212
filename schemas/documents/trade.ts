import {
  defineArrayMember,
  defineField,
  defineType,
  type FieldDefinition,
  type Reference,
  type SchemaTypeDefinition,
  type ValidationContext,
} from '@sanity/types';
import {
  coloursAmong,
  CATEGORIES,
  IMPLIED_ANSWERS,
  SECTOR_ID,
} from '../../domain/compliance/trades';
import { publishedIdOf } from '../../domain/document-ids';
import { lineField, optionsOf, paragraphField, slugField } from '../fields';
import { signedPreview, SOURCE_GROUP, sourceFields } from '../objects/sign-off';

interface StoredVariant {
  code?: string;
  label?: string;
  wording?: string;
  doubt?: string;
  category?: keyof typeof CATEGORIES;
  exemptEntry?: number;
}

const RESERVED_CODES = ['unsure', 'unlisted'];

function namesField(description: string, group?: string): FieldDefinition {
  return defineField({
    name: 'names',
    title: 'Everyday names',
    description: `${description} Any language will do. Press Enter after each.`,
    type: 'array',
    of: [defineArrayMember({ type: 'string', validation: (rule) => rule.max(80) })],
    options: { layout: 'tags' },
    validation: (rule) => rule.max(60),
    group,
  });
}

function answersField(name: string, title: string, description: string): FieldDefinition {
  return defineField({
    name,
    title,
    description,
    type: 'array',
    of: [defineArrayMember({ type: 'string' })],
    options: { list: optionsOf(IMPLIED_ANSWERS) },
    validation: (rule) =>
      rule.custom((answers?: string[]) => {
        const single = (answers ?? []).flatMap(
          (each) => /^(site|scheduled)=/.exec(each)?.[1] ?? [],
        );
        return (
          new Set(single).size === single.length ||
          "Tick only one 'Kind of site', and one 'Scheduled activity'."
        );
      }),
    fieldset: 'answers',
  });
}

function numberField(
  name: string,
  title: string,
  description: string,
  [min, max]: [number, number],
) {
  return defineField({
    name,
    title,
    description,
    type: 'number',
    validation: (rule) => rule.min(min).max(max),
  });
}

/** An entry number leads to one variant in the whole list. */
async function checkCodes(
  variants: StoredVariant[] | undefined,
  { document, getClient }: ValidationContext,
): Promise<true | string> {
  const codes = (variants ?? []).flatMap(({ code }) => code?.toUpperCase() ?? []);
  const twice = codes.find((code, place) => codes.indexOf(code) < place);
  if (twice) return `Two variants have the entry number ${twice}.`;
  const trades = await getClient({ apiVersion: '2025-02-19' }).fetch<
    { _id: string; title?: string; codes?: (string | null)[] | null }[]
  >('*[_type == "trade"]{_id, title, "codes": variants[].code}', {}, { perspective: 'published' });
  const id = publishedIdOf(document?._id);
  for (const other of trades.filter(({ _id }) => _id !== id)) {
    const taken = other.codes?.find((code) => code && codes.includes(code.toUpperCase()));
    if (taken) return `The entry number ${taken} belongs to '${other.title}'.`;
  }
  return true;
}

/** Among several, a visitor has only the plain words to choose by. */
function queryLabels(variants: StoredVariant[] = []): true | string {
  if (variants.length < 2) return true;
  const bare = variants.find(({ code, label }) => code && !label?.trim());
  if (bare) return `${bare.code} has no plain words, so visitors must choose it by CPCB's wording.`;
  const labels = variants.flatMap(({ label }) => label?.trim() || []);
  const twice = labels.find((label, place) => labels.indexOf(label) < place);
  return !twice || `Two variants say '${twice}', so visitors cannot tell them apart.`;
}

/** The schedule does exempt a few Green rows. A doubt shows that this one is no slip. */
function queryExemption(variant: StoredVariant = {}): true | string {
  const { code = 'A variant', category, exemptEntry, doubt } = variant;
  if (!exemptEntry || !category || category === 'white' || doubt?.trim()) return true;
  return `${code} is ${CATEGORIES[category]}, yet has an entry in the exempt schedule. Visitors will be told that it needs no consent. If that is right, say why under Doubt.`;
}

function coloursOf(stored: unknown): string {
  const variants = Array.isArray(stored) ? (stored as (StoredVariant | null)[]) : [];
  return coloursAmong(variants)
    .map((colour) => CATEGORIES[colour])
    .join(', ');
}

const variant = defineArrayMember({
  name: 'tradeVariant',
  title: 'Variant',
  type: 'object',
  fieldsets: [
    { name: 'answers', title: 'Later answers', options: { collapsible: true, collapsed: true } },
  ],
  fields: [
    defineField({
      name: 'code',
      title: 'Entry number',
      description:
        "CPCB's annexure and serial, such as I-178.1. Visitors' saved results hold it, so avoid changing it.",
      type: 'string',
      validation: (rule) =>
        rule
          .required()
          .max(20)
          .custom(
            (code) =>
              !code ||
              (SECTOR_ID.test(code) && !RESERVED_CODES.includes(code.toLowerCase())) ||
              'Use letters and digits, with a dash or a full stop between, as in I-178.1.',
          ),
    }),
    lineField({
      name: 'label',
      title: 'In plain words',
      description: 'What tells it from the other variants. A trade with only one needs none.',
      max: 200,
    }),
    defineField({
      name: 'category',
      title: 'Category',
      description: "Its colour in CPCB's list.",
      type: 'string',
      options: { list: optionsOf(CATEGORIES), layout: 'radio', direction: 'horizontal' },
      validation: (rule) => rule.required(),
    }),
    numberField(
      'exemptEntry',
      'Entry in the exempt schedule',
      'Its number there, if it has one. This alone, and not the colour, frees it from consent.',
      [1, 9999],
    ),
    paragraphField({
      name: 'wording',
      title: "CPCB's wording",
      description: 'Word for word, so that a visitor can quote it to the Board.',
      max: 600,
      required: true,
    }),
    paragraphField({
      name: 'doubt',
      title: 'Doubt',
      description: 'Optional. Shown beside the category, such as that a later direction exists.',
    }),
    namesField('Optional. Words that mean this variant and not the whole trade.'),
    numberField('pollutionIndex', 'Pollution index', "CPCB's score, if it gives one.", [0, 100]),
    numberField(
      'listYear',
      'Year of the list',
      'The edition that this was taken from.',
      [2000, 2200],
    ),
    numberField('page', 'Page', 'Its page in that edition.', [1, 9999]),
    defineField({
      name: 'inferred',
      title: 'The colour is inferred',
      description: "Turn this on when it is in the exempt schedule, but not in CPCB's list.",
      type: 'boolean',
    }),
    ...[
      numberField(
        'builtUpFrom',
        'Built-up area from',
        'In sq m. Only for a row that names an area.',
        [0, 1e9],
      ),
      numberField(
        'builtUpBelow',
        'Built-up area below',
        'In sq m. Leave it empty for no upper end.',
        [0, 1e9],
      ),
    ].map((field) => ({ ...field, fieldset: 'answers' })),
    answersField(
      'settles',
      'Answers that it settles',
      'True of every such unit. The visitor is shown them, and can change them.',
    ),
    answersField(
      'suggests',
      'Answers that it suggests',
      'True of most. They are ticked already when the visitor is asked.',
    ),
  ],
  validation: (rule) => rule.custom((stored) => queryExemption(stored)).warning(),
  preview: {
    select: { code: 'code', label: 'label', wording: 'wording', category: 'category' },
    prepare: ({ code, label, wording, category }: StoredVariant) => ({
      title: label ?? wording,
      subtitle: [category && CATEGORIES[category], code].filter(Boolean).join(', '),
    }),
  },
});

export const trade: SchemaTypeDefinition = defineType({
  name: 'trade',
  title: 'Trade',
  type: 'document',
  groups: [{ name: 'basics', title: 'What it is' }, SOURCE_GROUP],
  fields: [
    lineField({
      name: 'title',
      title: 'Title',
      description: 'What those in the trade call it, such as Rice mills.',
      required: true,
      group: 'basics',
    }),
    slugField({ description: "The last part of its page's address.", group: 'basics' }),
    namesField('What a visitor might type to find it.', 'basics'),
    defineField({
      name: 'variants',
      title: 'Variants',
      description:
        "One for each row of CPCB's list. A visitor chooses only when their colours differ.",
      type: 'array',
      of: [variant],
      validation: (rule) => [
        rule.required().min(1).max(20).custom(checkCodes),
        rule.custom(queryLabels).warning(),
      ],
      group: 'basics',
    }),
    defineField({
      name: 'related',
      title: 'Trades to look at too',
      description: 'Offered beside this one, such as a small or dry form of it that is exempt.',
      type: 'array',
      of: [defineArrayMember({ type: 'reference', to: [{ type: 'trade' }], weak: true })],
      validation: (rule) =>
        rule
          .unique()
          .max(6)
          .custom((related: Reference[] = [], { document }) => {
            const id = publishedIdOf(document?._id);
            return related.every(({ _ref }) => _ref !== id) || 'Choose trades other than this one.';
          }),
      group: 'basics',
    }),
    ...sourceFields('trade'),
  ],
  orderings: [{ name: 'title', title: 'Title', by: [{ field: 'title', direction: 'asc' }] }],
  preview: signedPreview('trade', ({ variants }) => coloursOf(variants)),
});
