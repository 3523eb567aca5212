import {
  defineArrayMember,
  defineField,
  defineType,
  type SchemaTypeDefinition,
} from '@sanity/types';
import {
  dateField,
  lineField,
  listField,
  optionsOf,
  orderRankField,
  paragraphField,
  servicesField,
  slugField,
} from '../fields';
import { TOPICS } from '../../domain/compliance/obligations';
import { statesIn, STATES } from '../../domain/compliance/states';
import { publishedIdOf } from '../../domain/document-ids';
import { signedPreview, SOURCE_GROUP, sourceFields } from '../objects/sign-off';
import { checkReplaces, checkStates, quotesNoOldLimit } from '../objects/rule-checks';

function statesInBrief(stored: unknown): string {
  const [first, ...others] = statesIn(stored);
  if (!first) return '';
  return others.length > 0 ? `${STATES[first]} and ${others.length} more` : STATES[first];
}

export const obligation: SchemaTypeDefinition = defineType({
  name: 'obligation',
  title: 'Obligation',
  type: 'document',
  groups: [
    { name: 'basics', title: 'What it is' },
    { name: 'rule', title: 'Who it applies to' },
    { name: 'states', title: 'Where' },
    { name: 'dates', title: 'Dates' },
    SOURCE_GROUP,
  ],
  fields: [
    lineField({
      name: 'title',
      title: 'Title',
      description: 'Name the waste or product beside a form number, as several share one.',
      required: true,
      group: 'basics',
    }),
    slugField({
      description: "Names it in addresses and in the checker's data. Avoid changing it.",
      group: 'basics',
    }),
    paragraphField({
      name: 'summary',
      title: 'Summary',
      description: 'What must be done, in two or three plain sentences.',
      max: 600,
      required: true,
      query: quotesNoOldLimit('The summary'),
      group: 'basics',
    }),
    defineField({
      name: 'topic',
      title: 'Topic',
      description: 'Visitors filter the calendar by it.',
      type: 'string',
      options: { list: optionsOf(TOPICS) },
      validation: (rule) => rule.required(),
      group: 'basics',
    }),
    lineField({
      name: 'law',
      title: 'Law',
      description: 'The Act or Rules, with the section.',
      max: 200,
      required: true,
      group: 'basics',
    }),
    lineField({
      name: 'authority',
      title: 'Authority',
      description: 'Who it goes to.',
      max: 200,
      required: true,
      group: 'basics',
    }),
    lineField({
      name: 'form',
      title: 'Form',
      description: 'The form or portal, if there is one.',
      max: 200,
      group: 'basics',
    }),
    defineField({
      name: 'papers',
      title: 'Papers to have ready',
      description: "Listed when this is among a visitor's next steps.",
      type: 'array',
      of: [defineArrayMember({ type: 'string', validation: (rule) => rule.max(120) })],
      validation: (rule) => rule.max(8),
      group: 'basics',
    }),
    defineField({
      name: 'isClearance',
      title: 'It is an Environmental Clearance',
      description:
        'For an item of the EIA schedule. When one or another of these certainly applies, the checker says that a clearance does.',
      type: 'boolean',
      hidden: ({ document, value }) => !value && document?.topic !== 'clearance',
      group: 'basics',
    }),
    servicesField({
      name: 'services',
      title: 'Our services',
      description:
        'The first is offered with the result. Each shows the next date on its own page.',
      max: 4,
      group: 'basics',
    }),
    defineField({
      name: 'cases',
      title: 'Cases',
      description:
        "Any one case is enough. When a visitor's 'not sure' leaves it open, the checker says 'may apply' by itself.",
      type: 'array',
      of: [{ type: 'ruleCase' }],
      validation: (rule) => rule.required().min(1).max(12),
      group: 'rule',
    }),
    paragraphField({
      name: 'caution',
      title: 'Caution when no case fits',
      description: 'Shown when the answers do not indicate it: what could still bring it in.',
      query: quotesNoOldLimit('The caution'),
      group: 'rule',
    }),
    defineField({
      name: 'states',
      title: 'Only in these states',
      description: 'Leave them all unticked for a national rule.',
      type: 'array',
      of: [defineArrayMember({ type: 'string' })],
      options: { list: optionsOf(STATES), layout: 'grid' },
      validation: (rule) => rule.custom(checkStates),
      group: 'states',
    }),
    defineField({
      name: 'replaces',
      title: 'There it replaces',
      description:
        'Optional. In those states this rule and its dates take the place of that national one.',
      type: 'reference',
      to: [{ type: 'obligation' }],
      weak: true,
      options: {
        disableNew: true,
        filter: ({ document }) => ({
          filter: 'coalesce(count(states), 0) == 0 && !(_id in [$id, "drafts." + $id])',
          params: { id: publishedIdOf(document._id) },
        }),
      },
      validation: (rule) => rule.custom(checkReplaces),
      group: 'states',
    }),
    defineField({
      name: 'onlyUnderCgwa',
      title: "It is the Central Ground Water Authority's rule",
      description:
        "Where a state regulates groundwater itself and no rule replaces this one, the checker says so, and gives at most 'may apply'.",
      type: 'boolean',
      hidden: ({ document, value }) => !value && document?.topic !== 'water',
      validation: (rule) =>
        rule
          .custom(
            (isCentral, { document }) =>
              !(isCentral && document?.replaces) ||
              "This is a state's own rule, so turn off 'It is the Central Ground Water Authority's rule'.",
          )
          .warning(),
      group: 'states',
    }),
    listField({
      name: 'dueDates',
      title: 'Yearly due dates',
      description: 'Each one appears in the calendar. Leave it empty when there is no fixed date.',
      of: ['dueDate'],
      max: 12,
      group: 'dates',
    }),
    lineField({
      name: 'timing',
      title: 'Timing in words',
      description: 'For a step with no yearly date, such as Before construction starts.',
      max: 200,
      group: 'dates',
    }),
    lineField({
      name: 'ifOperating',
      title: 'Timing for a site that is operating',
      description: 'Optional. Shown in place of the above, such as You should hold it already.',
      max: 200,
      group: 'dates',
    }),
    defineField({
      name: 'onceOperating',
      title: 'Filing starts once the site operates',
      description: 'A visitor whose site is planned or being built is then given no date.',
      type: 'boolean',
      initialValue: false,
      group: 'dates',
    }),
    dateField({
      name: 'inForceFrom',
      title: 'In force from',
      description: 'Until then it is shown as coming, and no earlier due date is given.',
      group: 'dates',
    }),
    ...sourceFields('rule'),
    orderRankField,
  ],
  preview: signedPreview('obligation', ({ states }) => statesInBrief(states)),
});
