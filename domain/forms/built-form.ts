/** A form that staff built in the Studio, and how it is read from content that may lack any part. */
import { checkSlug } from '../addresses/paths';
import { tidyLine } from './tidy';

export const QUESTION_KINDS = {
  line: 'A line of text',
  passage: 'A longer text',
  choice: 'One choice from a list',
  ticks: 'Any number of ticks in a list',
  tick: 'One box to tick',
  number: 'A number',
  date: 'A date',
  file: 'Files: PDFs or photographs',
} as const;

export type QuestionKind = keyof typeof QUESTION_KINDS;

export const FORM_LIMITS = { questions: 20, choices: 40, label: 160, choice: 100, hint: 200 };

export interface BuiltQuestion {
  /** Its input's name, which stays the same when the question is reworded or moved. */
  name: string;
  kind: QuestionKind;
  label: string;
  hint: string;
  required: boolean;
  choices: string[];
}

/** All that a visitor sees of the form, so any change to it makes a new version. */
export interface BuiltForm {
  /** Names it in the inbox. */
  title: string;
  /** The last part of its thank-you page's address. */
  slug: string;
  service: string;
  asksCity: boolean;
  questions: BuiltQuestion[];
  buttonLabel: string;
  thanksHeading: string;
  thanksText: string;
}

/** A form on a page. One in Preview has no version, and cannot be sent. */
export interface OfferedForm extends BuiltForm {
  version?: string;
}

/** Begins the name of every question's input. */
export const ANSWER_PREFIX = 'q_';

export const thanksPath = (slug: string): string => `/enquiry/sent/${slug}`;

export const hasChoices = (kind: unknown): boolean => kind === 'choice' || kind === 'ticks';

type Stored = Partial<Record<string, unknown>>;

const listOf = (stored: unknown): unknown[] => (Array.isArray(stored) ? stored : []);

function lineOf(stored: unknown, limit = 400): string {
  return typeof stored === 'string' ? [...tidyLine(stored)].slice(0, limit).join('').trim() : '';
}

/** The choices that a visitor can tell apart. */
export function readChoices(stored: unknown): string[] {
  const choices = listOf(stored).flatMap((choice) => lineOf(choice, FORM_LIMITS.choice) || []);
  return [...new Set(choices)].slice(0, FORM_LIMITS.choices);
}

function readQuestions(stored: unknown): BuiltQuestion[] {
  const questions: BuiltQuestion[] = [];
  for (const entry of listOf(stored)) {
    const { _key, label, hint, required, choices, ...rest } = (entry ?? {}) as Stored;
    const kind = (Object.keys(QUESTION_KINDS) as QuestionKind[]).find((one) => one === rest.kind);
    let name = ANSWER_PREFIX + lineOf(_key, 40).replace(/\W/g, '');
    while (questions.some((other) => other.name === name)) name += '_';
    const question = {
      name,
      kind: kind ?? 'line',
      label: lineOf(label, FORM_LIMITS.label),
      hint: lineOf(hint, FORM_LIMITS.hint),
      required: required === true,
      choices: hasChoices(kind) ? readChoices(choices) : [],
    };
    if (question.label && (!hasChoices(kind) || question.choices.length > 0))
      questions.push(question);
  }
  // A browser posts in the order shown, so text comes before any file that may be cut off.
  return questions
    .slice(0, FORM_LIMITS.questions)
    .sort((one, other) => Number(one.kind === 'file') - Number(other.kind === 'file'));
}

/** A question that could not be answered, having no words or no choices, is left out. */
export function readBuiltForm(stored: Stored): BuiltForm {
  const slug = lineOf(stored.slug);
  return {
    title: lineOf(stored.title) || 'Enquiry',
    slug: slug && checkSlug(slug) === true ? slug : 'form',
    service: lineOf(stored.service),
    asksCity: stored.asksCity === true,
    questions: readQuestions(stored.questions),
    buttonLabel: lineOf(stored.buttonLabel) || 'Send',
    thanksHeading: lineOf(stored.thanksHeading) || 'Thank you',
    thanksText: lineOf(stored.thanksText) || 'We have your enquiry, and will contact you soon.',
  };
}
