import {
  defineField,
  defineType,
  type SchemaTypeDefinition,
  type ValidationContext,
} from '@sanity/types';
import { checkHref } from '../../domain/addresses/links';
import {
  CATEGORY_LISTS,
  GROUNDWATER_REGULATORS,
  isState,
  STATES,
} from '../../domain/compliance/states';
import { publishedIdOf } from '../../domain/document-ids';
import { lineField, optionsOf, paragraphField, slugField } from '../fields';
import { signedPreview, SOURCE_GROUP, sourceFields } from '../objects/sign-off';

const group = 'basics';

async function checkState(
  state: string | undefined,
  { document, getClient }: ValidationContext,
): Promise<true | string> {
  if (!state) return true;
  const other = await getClient({ apiVersion: '2025-02-19' }).fetch<string | null>(
    '*[_type == "board" && state == $state && _id != $id][0].title',
    { state, id: publishedIdOf(document?._id) },
    { perspective: 'published' },
  );
  return !other || `This state has a Board already: ${other}.`;
}

export const board: SchemaTypeDefinition = defineType({
  name: 'board',
  title: 'State Board',
  type: 'document',
  groups: [{ name: group, title: 'What it is' }, SOURCE_GROUP],
  fields: [
    lineField({
      name: 'title',
      title: 'Name',
      description: 'In full, such as Telangana Pollution Control Board.',
      required: true,
      group,
    }),
    lineField({
      name: 'shortName',
      title: 'Short name',
      description: 'Such as TGPCB.',
      max: 30,
      group,
    }),
    defineField({
      name: 'state',
      title: 'State or territory',
      description: 'A visitor who chooses it is given this Board.',
      type: 'string',
      options: { list: optionsOf(STATES) },
      validation: (rule) => rule.required().custom(checkState),
      group,
    }),
    slugField({ description: "The last part of its page's address.", group }),
    defineField({
      name: 'href',
      title: 'Website',
      description: 'Its full address, such as https://tgpcb.cgg.gov.in.',
      type: 'string',
      validation: (rule) =>
        rule.custom((href) =>
          href && !/^https?:/i.test(href)
            ? 'Give the full address, starting with https://.'
            : checkHref(href),
        ),
      group,
    }),
    defineField({
      name: 'portal',
      title: 'Consent portal',
      description: 'Its name, and its address if you have seen it work.',
      type: 'link',
      group,
    }),
    defineField({
      name: 'categoryList',
      title: 'Categories come from',
      description: "Where a state has its own list, the checker never gives CPCB's colour.",
      type: 'string',
      options: { list: optionsOf(CATEGORY_LISTS), layout: 'radio' },
      initialValue: 'national',
      validation: (rule) => rule.required(),
      group,
    }),
    defineField({
      name: 'groundwaterBy',
      title: 'Groundwater is regulated by',
      description:
        "Where it is the state, the checker says at most 'may apply' until you write that state's rule.",
      type: 'string',
      options: { list: optionsOf(GROUNDWATER_REGULATORS), layout: 'radio' },
      validation: (rule) => rule.required(),
      group,
    }),
    {
      ...lineField({
        name: 'groundwaterAuthority',
        title: "The state's groundwater authority",
        description: 'Its name, if you know it.',
        max: 200,
        group,
      }),
      hidden: ({ document, value }) => !value && document?.groundwaterBy !== 'state',
    },
    paragraphField({
      name: 'differences',
      title: 'What differs here',
      description: 'Optional. Where this state departs from the national rules.',
      max: 800,
      group,
    }),
    ...sourceFields('Board'),
  ],
  orderings: [{ name: 'title', title: 'Name', by: [{ field: 'title', direction: 'asc' }] }],
  preview: signedPreview('board', ({ state }) => (isState(state) ? STATES[state] : '')),
});
