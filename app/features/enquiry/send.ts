import { MESSAGES, type Outcome } from './outcome';

const TIMEOUT_MS = 30_000;

/** Posts a form's fields to the action. No answer, or somebody else's, counts as a failure. */
export async function send(fields: FormData): Promise<Outcome> {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
  try {
    const response = await fetch('/api/enquiry', {
      method: 'POST',
      body: fields,
      signal: abort.signal,
    });
    const outcome = (await response.json()) as Outcome;
    return outcome.result in MESSAGES ? outcome : { result: 'failed' };
  } catch {
    return { result: 'failed' };
  } finally {
    clearTimeout(timer);
  }
}
