import type { FormSettings, Outcome } from '../../../domain/forms/form';

const TEXT_TIMEOUT_MS = 30_000;
/** Enough for 5 MB on a 2G connection. */
const UPLOAD_TIMEOUT_MS = 10 * 60_000;

async function post(
  { api, fields, messages }: FormSettings,
  body: FormData,
  abort: AbortController,
): Promise<Outcome> {
  const isUpload = fields.some(({ kind }) => kind === 'file');
  const timer = setTimeout(() => abort.abort(), isUpload ? UPLOAD_TIMEOUT_MS : TEXT_TIMEOUT_MS);
  try {
    // Text goes on being sent if the visitor leaves. Browsers allow that only up to 64 KB.
    const options = { method: 'POST', body, signal: abort.signal, keepalive: !isUpload };
    const response = await fetch(api, options);
    // A proxy with a lower limit than ours answers this for us.
    if (response.status === 413) return { result: 'too-large' };
    const outcome = (await response.json()) as Outcome;
    return outcome.result in messages ? outcome : { result: 'failed' };
  } catch {
    return { result: 'failed' };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Posts a form's fields. No answer, or somebody else's, counts as a failure. Meanwhile the browser
 * asks before it leaves the page, and `leaving` says whether the visitor has set about it.
 */
export async function send(
  settings: FormSettings,
  body: FormData,
): Promise<{ outcome: Outcome; leaving: boolean }> {
  const abort = new AbortController();
  const { signal } = abort;
  let leaving = false;
  const askFirst = (event: BeforeUnloadEvent): void => {
    leaving = true;
    event.preventDefault();
    // Chrome before 119 asks only for this.
    event.returnValue = true;
  };
  // Safari on a phone raises no `beforeunload`.
  const noteLink = ({ target, defaultPrevented }: MouseEvent): void => {
    const link = (target as Element).closest('a[href^="/"]:not([target])');
    leaving ||= Boolean(link) && !defaultPrevented;
  };
  addEventListener('beforeunload', askFirst, { signal });
  addEventListener('click', noteLink, { signal });

  const outcome = await post(settings, body, abort);
  abort.abort();
  return { outcome, leaving };
}
