import { ValidationError } from 'yup';
import { MAX_CV_BYTES } from '../../../domain/careers';
import { enquirySchema, passage } from '~/features/enquiry/schema';
import {
  APPLICATION_FIELDS,
  CV_ERRORS,
  type ApplicationErrors,
  type ApplicationValues,
} from './outcome';

const schema = enquirySchema.pick(['name', 'email', 'number', 'city']).shape({ message: passage });

export function readApplication(form: { get(name: string): unknown }): ApplicationValues {
  const entries = APPLICATION_FIELDS.map((name) => [name, form.get(name) ?? '']);
  return Object.fromEntries(entries) as ApplicationValues;
}

function cvError(cv?: { name: string; size: number }): string | undefined {
  // A browser sends a file with no name and no bytes when none was chosen.
  if (!cv?.size) return cv?.name ? CV_ERRORS.empty : CV_ERRORS.missing;
  return cv.size > MAX_CV_BYTES ? CV_ERRORS['too-large'] : undefined;
}

/**
 * The one set of rules: the server's, and the browser's before it spends minutes on an upload.
 * What a CV holds is judged on the server alone.
 */
export function checkApplication(
  typed: ApplicationValues,
  cv?: { name: string; size: number },
): { values: ApplicationValues } | { errors: ApplicationErrors } {
  const aboutCv = cvError(cv);
  const errors: ApplicationErrors = aboutCv ? { cv: aboutCv } : {};
  try {
    const values = schema.validateSync(typed, { abortEarly: false });
    return aboutCv ? { errors } : { values };
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    const found = error.inner.map(({ path = '', message }) => [path, message] as const);
    return { errors: { ...Object.fromEntries(found), ...errors } };
  }
}
