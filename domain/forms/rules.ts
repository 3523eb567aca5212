import { mixed, object, string, ValidationError, type AnyObjectSchema, type Schema } from 'yup';
import { groupDigits } from '../indian-format';
import { plainly } from '../read-number';
import { readAnsweredDay } from '../time/typed-dates';
import { isMissing, type ChosenFile, type Entered, type FieldErrors, type FieldRule } from './form';
import { tidyEmail, tidyLine, tidyText } from './tidy';
import { tidyNumber } from './typed-number';

export const LIMITS = { line: 200, email: 254, passage: 10_000 };

/** Wider than the browser's own check, which refuses addresses in Indian scripts. */
const WORD = String.raw`[^\s@<>()[\]\\,;:".]+`;
const LABEL = String.raw`[\p{L}\p{N}](?:[\p{L}\p{M}\p{N}\p{Join_Control}-]*[\p{L}\p{M}\p{N}])?`;
const EMAIL = new RegExp(
  String.raw`^${WORD}(?:\.${WORD})*@(?:${LABEL}\.)+\p{L}[\p{L}\p{M}\p{N}-]+$`,
  'u',
);

function text(tidy: (typed: string) => string, limit: number): Schema<string> {
  return string()
    .ensure()
    .transform(tidy)
    .defined()
    .test(
      'limit',
      `Use at most ${groupDigits(limit)} characters`,
      (value) => [...value].length <= limit,
    );
}

export const EMPTY_FILE = 'This file is empty. Choose it again';

export function fileTooLarge(maxBytes: number): string {
  return `This file is over ${maxBytes / 1024 / 1024} MB. Choose a smaller one`;
}

/** Where several files can be chosen, a message says which it is about. */
export function aboutFile(name: string, message: string): string {
  const short = [...tidyLine(name)].slice(0, 60).join('');
  return short ? message.replace(/^This file/, () => `“${short}”`) : message;
}

function faultInFiles(field: FieldRule, all: readonly FieldRule[], entered: Entered): string {
  const { maxBytes = Infinity, maxFiles = 1 } = field;
  const filesOf = ({ name }: FieldRule): ChosenFile[] =>
    Array.isArray(entered[name]) ? entered[name] : [];
  const own = filesOf(field);
  const { length } = all.flatMap(filesOf);
  if (own.length > 0 && length > maxFiles)
    return maxFiles > 1 ? `This form takes at most ${maxFiles} files in all` : 'Choose one file';
  const bad = own.find(({ size }) => size === 0 || size > maxBytes);
  if (!bad) return '';
  return aboutFile(maxFiles > 1 ? bad.name : '', bad.size ? fileTooLarge(maxBytes) : EMPTY_FILE);
}

/** A line that must read as something. An empty or an overlong one has its own message. */
function readable(
  message: string,
  read: (value: string) => unknown,
  tidy = tidyLine,
  limit = LIMITS.line,
): Schema<string> {
  return text(tidy, limit).test(
    'readable',
    message,
    (value) => !value || [...value].length > limit || Boolean(read(value)),
  );
}

/** Ten digits in India, after any 0. With its code, a number abroad may have as few as eight. */
function canBeCalled(typed: string): boolean {
  const dialled = plainly(typed).replace(/[^\p{Nd}+]/gu, '');
  return /^(?:(?:\+|00)(?!91)\d{8}|(?:(?:\+|00)91)?0?(?!0)\p{Nd}{10})/u.test(dialled);
}

function chosen({ kind, choices = [] }: FieldRule): Schema<string> {
  const once = (posted: string): string => [...new Set(tidyText(posted).split('\n'))].join('\n');
  return string()
    .ensure()
    .transform(once)
    .defined()
    .test('offered', 'Choose from the answers that are shown', (value) =>
      (kind === 'ticks' ? value.split('\n') : [value]).every(
        (one) => !value || choices.includes(one),
      ),
    );
}

type Rule = (field: FieldRule, all: readonly FieldRule[]) => Schema<unknown>;

/** A new kind of field adds its rule here. What a file holds is judged on the server alone. */
const RULES: Record<FieldRule['kind'], Rule> = {
  line: () => text(tidyLine, LIMITS.line),
  passage: () => text(tidyText, LIMITS.passage),
  email: () =>
    readable('Enter a valid email', (value) => EMAIL.test(value), tidyEmail, LIMITS.email),
  phone: () => readable('Enter all 10 digits, with the STD code for a landline', canBeCalled),
  number: () => readable('Enter one number, such as 12.5 or 1,50,000', tidyNumber),
  date: () => readable('Enter a real date with its year, such as 30/09/2027', readAnsweredDay),
  choice: chosen,
  ticks: chosen,
  tick: chosen,
  file: (field, all) =>
    mixed()
      .nullable()
      .test('files', (_, context) => {
        const fault = faultInFiles(field, all, context.parent as Entered);
        // As a function, or yup would fill in any ${…} in a file's name.
        return !fault || context.createError({ message: () => fault });
      }),
};

/** The one set of rules, for the browser and for the server. */
export function schemaOf(fields: readonly FieldRule[]): AnyObjectSchema {
  const shape = fields.map((field) => [
    field.name,
    RULES[field.kind](field, fields).test(
      'required',
      field.required ?? '',
      (_, { parent }) => !isMissing(field, parent as Entered),
    ),
  ]);
  return object(Object.fromEntries(shape) as Record<string, Schema<unknown>>);
}

/** The fields' tidied text, or what is wrong with each. */
export function checkFields<Name extends string>(
  fields: readonly (FieldRule & { name: Name })[],
  entered: Entered,
): { values: Record<Name, string> } | { errors: FieldErrors } {
  try {
    const options = { abortEarly: false, stripUnknown: true };
    return { values: schemaOf(fields).validateSync(entered, options) as Record<Name, string> };
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    return {
      errors: Object.fromEntries(error.inner.map(({ path = '', message }) => [path, message])),
    };
  }
}
