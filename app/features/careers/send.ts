import { checkApplication, readApplication } from './check';
import { REFUSALS, type Outcome } from './outcome';

/** Enough for 5 MB on a 2G connection. */
const TIMEOUT_MS = 10 * 60_000;

/** Checks the form and posts it. It is loaded on first focus, because it brings yup. */
export async function sendApplication(slug: string, fields: FormData): Promise<Outcome> {
  const checked = checkApplication(readApplication(fields), fields.get('cv') as File);
  if ('errors' in checked) return { result: 'invalid', errors: checked.errors };
  try {
    const response = await fetch(`/api/application/${encodeURIComponent(slug)}`, {
      method: 'POST',
      body: fields,
      signal: AbortSignal.timeout?.(TIMEOUT_MS),
    });
    // A proxy with a lower limit than ours answers for us.
    if (response.status === 413 && !response.headers.get('Content-Type')?.includes('json')) {
      return { result: 'invalid', errors: { cv: 'This file is too large. Choose a smaller one' } };
    }
    const outcome = (await response.json()) as Outcome;
    return outcome.result === 'sent' || outcome.result in REFUSALS ? outcome : { result: 'failed' };
  } catch {
    return { result: 'failed' };
  }
}
