import {
  defineArrayMember,
  defineField,
  defineType,
  type FieldDefinition,
  type SchemaTypeDefinition,
} from '@sanity/types';
import { quotesNoOldLimit } from './rule-checks';
import { lineField, optionsOf, paragraphField } from '../fields';
import type { ChoiceQuestion } from '../../domain/compliance/choice-questions';
import { conditionInWords, type ConditionControls } from '../../domain/compliance/condition-words';
import { CHOICE_COMPARISONS, FIGURE_COMPARISONS } from '../../domain/compliance/obligations';
import {
  conditionType,
  isDerived,
  QUESTION_NAMES,
  QUESTIONS,
  type FigureQuestion,
} from '../../domain/compliance/questions';

type StoredCondition = ConditionControls & { _type?: string };

function comparisonField(comparisons: Record<string, string>): FieldDefinition {
  return defineField({
    name: 'comparison',
    title: 'Comparison',
    description: "How the visitor's answer is tested. Follow the law's own words.",
    type: 'string',
    options: { list: optionsOf(comparisons), layout: 'radio', direction: 'horizontal' },
    initialValue: Object.keys(comparisons)[0],
    validation: (rule) => rule.required(),
  });
}

function choiceFields({ choices, label }: ChoiceQuestion, isAsked: boolean): FieldDefinition[] {
  return [
    comparisonField(CHOICE_COMPARISONS),
    defineField({
      name: 'values',
      title: 'Answers',
      description: isAsked ? `The visitor is asked: ${label}` : label,
      type: 'array',
      of: [defineArrayMember({ type: 'string' })],
      options: { list: choices.map(({ value, label }) => ({ value, title: label })) },
      validation: (rule) => rule.required().min(1),
    }),
  ];
}

function figureFields({ unitLabel, max }: FigureQuestion): FieldDefinition[] {
  return [
    comparisonField(FIGURE_COMPARISONS),
    defineField({
      name: 'limit',
      title: `Limit, in ${unitLabel}`,
      description: 'Whatever unit the visitor types is converted to this one.',
      type: 'number',
      validation: (rule) => rule.required().min(0).max(max),
    }),
  ];
}

const conditions = QUESTION_NAMES.map((name) => {
  const question = QUESTIONS[name];
  return defineArrayMember({
    name: conditionType(name),
    title: question.title,
    type: 'object',
    fields:
      question.kind === 'figure'
        ? figureFields(question)
        : choiceFields(question, !isDerived(name)),
    preview: {
      select: { comparison: 'comparison', values: 'values', limit: 'limit' },
      prepare: (stored: StoredCondition) => ({ title: conditionInWords(name, stored) }),
    },
  });
});

const VERDICTS: Record<string, string> = { applies: 'Applies', 'may-apply': 'May apply' };

export const ruleCase: SchemaTypeDefinition = defineType({
  name: 'ruleCase',
  title: 'Case',
  type: 'object',
  fields: [
    defineField({
      name: 'conditions',
      title: 'When all of these hold',
      description: "Add one for each thing that must be true of the visitor's answers.",
      type: 'array',
      of: conditions,
      validation: (rule) => rule.required().min(1).max(8),
    }),
    defineField({
      name: 'verdict',
      title: 'The obligation',
      description:
        "Choose 'May apply' when it also turns on something that the checker does not ask.",
      type: 'string',
      options: { list: optionsOf(VERDICTS), layout: 'radio', direction: 'horizontal' },
      initialValue: 'applies',
      validation: (rule) => rule.required(),
    }),
    paragraphField({
      name: 'note',
      title: 'Note',
      description: 'Optional. Added to the reason when this case decides the result.',
      query: quotesNoOldLimit("A case's note"),
    }),
    lineField({
      name: 'starts',
      title: 'It starts only',
      description:
        'Optional. Such as Once the clearance is granted. The visitor is told this, and given no dates.',
    }),
  ],
  preview: {
    select: { conditions: 'conditions', verdict: 'verdict' },
    prepare: ({
      conditions = [],
      verdict = '',
    }: {
      conditions?: StoredCondition[];
      verdict?: string;
    }) => ({
      title: conditions
        .flatMap((stored) =>
          QUESTION_NAMES.filter((name) => conditionType(name) === stored._type).map((name) =>
            conditionInWords(name, stored),
          ),
        )
        .join('; '),
      subtitle: VERDICTS[verdict],
    }),
  },
});
