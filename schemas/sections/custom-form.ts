import {
  defineArrayMember,
  defineField,
  type Path,
  type SchemaTypeDefinition,
  type SlugIsUniqueValidator,
  type ValidationContext,
} from '@sanity/types';
import { checkSlug, MAX_SLUG_LENGTH } from '../../domain/addresses/paths';
import {
  FORM_LIMITS,
  hasChoices,
  QUESTION_KINDS,
  readChoices,
  thanksPath,
  type QuestionKind,
} from '../../domain/forms/built-form';
import { MAX_FILE_BYTES, MAX_FILES } from '../../domain/forms/files';
import { tidyLine } from '../../domain/forms/tidy';
import { publishedIdOf } from '../../domain/document-ids';
import {
  eyebrowField,
  headingField,
  introField,
  lineField,
  optionsOf,
  paragraphField,
} from '../fields';
import { defineSection } from './define-section';

interface Question {
  _key?: string;
  label?: string;
  kind?: QuestionKind;
  required?: boolean;
}

const kindOf = (parent: unknown): unknown => (parent as Question | undefined)?.kind;

export function checkChoices(choices: unknown[] = [], kind: unknown): true | string {
  if (!hasChoices(kind)) return true;
  const typed = choices.map((choice) => (typeof choice === 'string' ? tidyLine(choice) : ''));
  if (typed.length > FORM_LIMITS.choices) return `Give at most ${FORM_LIMITS.choices} choices.`;
  if (typed.includes('')) return 'One choice is empty. Fill it in or remove it.';
  if (typed.some((choice) => [...choice].length > FORM_LIMITS.choice))
    return `Keep each choice to ${FORM_LIMITS.choice} characters.`;
  if (readChoices(typed).length < typed.length) return 'Two choices are the same. Remove one.';
  return typed.length >= 2 || 'Give at least two choices.';
}

export function checkQuestions(
  questions: Question[] = [],
): true | { message: string; path?: Path } {
  if (questions.length > FORM_LIMITS.questions)
    return { message: `A form can have at most ${FORM_LIMITS.questions} questions.` };
  if (questions.filter(({ kind }) => kind === 'file').length > MAX_FILES) {
    return {
      message: `A form takes ${MAX_FILES} files in all, so at most ${MAX_FILES} questions can ask for them.`,
    };
  }
  const labels = questions.map(({ label }) => tidyLine(label ?? '').toLowerCase());
  const twin = questions.find((_, place) => labels[place] && labels.indexOf(labels[place]) < place);
  if (!twin) return true;
  return {
    message: 'Another question has the same words, so you could not tell their answers apart.',
    path: [{ _key: twin._key ?? '' }, 'label'],
  };
}

/** Two forms at one address would be counted as one, and thank their senders in the same words. */
async function checkAddressIsFree(
  slug: string,
  { document, getClient }: ValidationContext,
): Promise<true | string> {
  const sections = (document?.sections ?? []) as { slug?: { current?: string } }[];
  if (sections.filter((section) => section.slug?.current === slug).length > 1)
    return 'Another form on this page has this address.';
  const other = await getClient({ apiVersion: '2025-02-19' }).fetch<{ title?: string } | null>(
    '*[_type in ["page", "service"] && _id != $id && $slug in sections[].slug.current][0]{title}',
    { slug, id: publishedIdOf(document?._id) },
    { perspective: 'published' },
  );
  return !other || `A form on “${other.title ?? 'another page'}” has this address. Choose another.`;
}

/** Sanity's own check cannot look into a list of sections. */
const checkedAbove: SlugIsUniqueValidator = () => true;

const question = defineArrayMember({
  name: 'formQuestion',
  title: 'Question',
  type: 'object',
  fields: [
    lineField({
      name: 'label',
      title: 'Question',
      description: 'As the visitor reads it. The inbox shows each answer under these words.',
      required: true,
      max: FORM_LIMITS.label,
    }),
    defineField({
      name: 'kind',
      title: 'Kind of answer',
      description: `Files are always asked for last. A form takes ${MAX_FILES} in all, of up to ${MAX_FILE_BYTES / 1024 / 1024} MB each.`,
      type: 'string',
      options: { list: optionsOf(QUESTION_KINDS), layout: 'radio' },
      initialValue: 'line',
      validation: (rule) => rule.required(),
    }),
    defineField({
      name: 'choices',
      title: 'Choices',
      description: `From 2 to ${FORM_LIMITS.choices}, in the order shown. Think of adding “Not sure”.`,
      type: 'array',
      of: [defineArrayMember({ type: 'string' })],
      hidden: ({ parent }) => !hasChoices(kindOf(parent)),
      validation: (rule) =>
        rule.custom((choices, { parent }) => checkChoices(choices, kindOf(parent))),
    }),
    defineField({
      name: 'required',
      title: 'Must be answered',
      description: 'Left off, the question is marked “optional”.',
      type: 'boolean',
      initialValue: false,
    }),
    lineField({
      name: 'hint',
      title: 'Help',
      description: 'Optional. A short line with the question, such as where to find the answer.',
      max: FORM_LIMITS.hint,
    }),
  ],
  preview: {
    select: { label: 'label', kind: 'kind', required: 'required' },
    prepare: ({ label, kind = 'line', required }: Question) => ({
      title: label ?? 'A question with no words yet',
      subtitle: `${QUESTION_KINDS[kind]} · ${required ? 'must be answered' : 'optional'}`,
    }),
  },
});

export const customForm: SchemaTypeDefinition = defineSection({
  name: 'customForm',
  title: 'Form with your questions',
  description: 'It always asks for a name, and for a phone number or an e-mail address.',
  fields: [
    eyebrowField,
    headingField,
    introField,
    lineField({
      name: 'title',
      title: 'Name of the form',
      description: 'The subject of its enquiries in the inbox and in mail, such as “Call back”.',
      required: true,
      max: 80,
    }),
    defineField({
      name: 'questions',
      title: 'Questions',
      description: `Up to ${FORM_LIMITS.questions}. The visitor’s name, and a phone number or an e-mail address, are always asked first.`,
      type: 'array',
      of: [question],
      validation: (rule) => rule.custom<Question[]>((questions) => checkQuestions(questions)),
    }),
    defineField({
      name: 'asksCity',
      title: 'Ask for the city',
      description: 'Beside the name. The visitor may leave it empty.',
      type: 'boolean',
    }),
    defineField({
      name: 'service',
      title: 'Service',
      description: 'Optional. Every enquiry from this form is filed under it.',
      type: 'reference',
      to: [{ type: 'service' }],
      weak: true,
      options: { disableNew: true },
    }),
    lineField({
      name: 'buttonLabel',
      title: 'Words on the button',
      description: 'Left empty, it says “Send”.',
      max: 40,
    }),
    defineField({
      name: 'slug',
      title: 'Address of the thank-you page',
      description: `What follows ${thanksPath('')}, such as call-back. Each form has its own, so that you can count those who reach it.`,
      type: 'slug',
      options: {
        source: (_, { parent }) => (parent as { title?: string }).title ?? '',
        maxLength: MAX_SLUG_LENGTH,
        isUnique: checkedAbove,
      },
      validation: (rule) => [
        rule.required().custom((slug) => checkSlug(slug?.current)),
        rule.custom((slug, context) => !slug?.current || checkAddressIsFree(slug.current, context)),
      ],
    }),
    lineField({
      name: 'thanksHeading',
      title: 'Heading of the thank-you page',
      description: 'Left empty, it says “Thank you”.',
    }),
    paragraphField({
      name: 'thanksText',
      title: 'Text of the thank-you page',
      description: 'Say what happens next. The enquiry’s reference is shown below it.',
    }),
  ],
});
