import {
  defineArrayMember,
  defineField,
  defineType,
  type FieldDefinition,
  type SchemaTypeDefinition,
} from '@sanity/types';
import {
  eyebrowField,
  headingField,
  introField,
  lineField,
  listField,
  paragraphField,
  seoField,
} from '../fields';
import { FEATURE_PATHS, type Feature } from '../../domain/features';
import { ASKED_NAMES, QUESTIONS } from '../../domain/compliance/questions';

const TITLES: Record<Feature, string> = {
  checker: 'Checker',
  calendar: 'Calendar',
  insights: 'Insights',
  projects: 'Projects',
  search: 'Search',
};

function page(name: Feature, ...more: FieldDefinition[]): FieldDefinition {
  return defineField({
    name,
    title: TITLES[name],
    description: `The words on ${FEATURE_PATHS[name]}.`,
    type: 'object',
    fields: [eyebrowField, headingField, introField, ...more, seoField],
    group: name,
  });
}

const disclaimerField = paragraphField({
  name: 'disclaimer',
  title: 'Note on the law',
  description: 'What this guidance does and does not cover.',
  max: 600,
});

const questionsField = defineField({
  name: 'questions',
  title: 'Reworded questions',
  description: 'Optional. Add a question here to change how it is put.',
  type: 'array',
  of: [
    defineArrayMember({
      name: 'questionWording',
      title: 'Question',
      type: 'object',
      fields: [
        defineField({
          name: 'question',
          title: 'Question',
          description: 'The one to reword. Its answers stay the same.',
          type: 'string',
          options: {
            list: ASKED_NAMES.map((value) => ({ value, title: QUESTIONS[value].label })),
          },
          validation: (rule) => rule.required(),
        }),
        lineField({ name: 'label', title: 'New wording', description: 'Left empty, it is kept.' }),
        paragraphField({ name: 'hint', title: 'New hint', description: 'Left empty, it is kept.' }),
      ],
      preview: { select: { title: 'label', subtitle: 'hint' } },
    }),
  ],
  validation: (rule) => rule.max(ASKED_NAMES.length),
});

export const featurePages: SchemaTypeDefinition = defineType({
  name: 'featurePages',
  title: 'Checker, calendar and search pages',
  type: 'document',
  groups: Object.entries(TITLES).map(([name, title]) => ({ name, title })),
  fields: [
    page(
      'checker',
      defineField({
        name: 'image',
        title: 'Picture',
        description: 'Shown beside the heading.',
        type: 'picture',
      }),
      listField({
        name: 'points',
        title: 'Before you start',
        description: 'Three fill the row.',
        of: ['point'],
        max: 6,
      }),
      lineField({
        name: 'resultHeading',
        title: 'Heading of the result',
        description: 'Never tell a visitor that they are compliant.',
      }),
      disclaimerField,
      questionsField,
    ),
    page('calendar', disclaimerField),
    page('insights', disclaimerField),
    page('projects'),
    page('search'),
  ],
  preview: { prepare: () => ({ title: 'Checker, calendar and search pages' }) },
});
