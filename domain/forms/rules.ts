import { mixed, object, string, ValidationError, type AnyObjectSchema, type Schema } from 'yup';
import { groupDigits } from '../indian-format';
import type { Entered, FieldErrors, FieldRule } from './form';
import { tidyEmail, tidyLine, tidyText } from './tidy';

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

/** A new kind of field adds its rule here. What a file holds is judged on the server alone. */
const RULES: Record<FieldRule['kind'], (field: FieldRule) => Schema<unknown>> = {
  line: () => text(tidyLine, LIMITS.line),
  passage: () => text(tidyText, LIMITS.passage),
  email: () =>
    text(tidyEmail, LIMITS.email).test(
      'email',
      'Enter a valid email',
      // An empty or an overlong one has its own message.
      (value) => !value || [...value].length > LIMITS.email || EMAIL.test(value),
    ),
  file: ({ maxBytes = Infinity }) =>
    mixed<{ size: number }>()
      .nullable()
      .test('empty', EMPTY_FILE, (file) => !file || file.size > 0)
      .test('limit', fileTooLarge(maxBytes), (file) => !file || file.size <= maxBytes),
};

/** The one set of rules, for the browser and for the server. */
export function schemaOf(fields: readonly FieldRule[]): AnyObjectSchema {
  const shape = fields.map((field) => {
    const rule = RULES[field.kind](field);
    return [field.name, field.required ? rule.test('required', field.required, Boolean) : rule];
  });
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
