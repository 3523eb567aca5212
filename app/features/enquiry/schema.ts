import { object, string, type ObjectSchema, type StringSchema } from 'yup';
import { groupDigits } from '../../../domain/indian-format';
import type { EnquiryValues } from './fields';
import { tidyEmail, tidyLine, tidyText } from '../../../domain/forms/tidy';

export const LIMITS = { line: 200, email: 254, message: 10_000 };

/** Wider than the browser's own check, which refuses addresses in Indian scripts. */
const WORD = String.raw`[^\s@<>()[\]\\,;:".]+`;
const LABEL = String.raw`[\p{L}\p{N}](?:[\p{L}\p{M}\p{N}\p{Join_Control}-]*[\p{L}\p{M}\p{N}])?`;
const EMAIL = new RegExp(
  String.raw`^${WORD}(?:\.${WORD})*@(?:${LABEL}\.)+\p{L}[\p{L}\p{M}\p{N}-]+$`,
  'u',
);

type Text = StringSchema<string, object, '', 'd'>;

function text(tidy: (typed: string) => string, limit: number): Text {
  return string()
    .ensure()
    .transform(tidy)
    .defined()
    .default('')
    .test(
      'limit',
      `Use at most ${groupDigits(limit)} characters`,
      (value) => [...value].length <= limit,
    );
}

const line: Text = text(tidyLine, LIMITS.line);
export const passage: Text = text(tidyText, LIMITS.message);

/** The one set of rules, for the browser and for the server. */
export const enquirySchema: ObjectSchema<EnquiryValues> = object({
  name: line.required('Enter your name'),
  email: text(tidyEmail, LIMITS.email)
    .required('Enter your email')
    .test(
      'email',
      'Enter a valid email',
      // An empty or an overlong one has its own message.
      (value) => !value || [...value].length > LIMITS.email || EMAIL.test(value),
    ),
  number: line,
  city: line,
  subject: line,
  messsage: passage.required('Enter your message'),
});

export const dialogSchema: ObjectSchema<Pick<EnquiryValues, 'name' | 'email' | 'number'>> =
  enquirySchema.pick(['name', 'email', 'number']);
