import type { FormSettings, Outcome } from '../../../domain/forms/form';

const TEXT_TIMEOUT_MS = 30_000;
/** A 2G connection, at which 5 MB take ten minutes. */
const BYTES_A_MS = 8;
/** Text goes on being sent if the visitor leaves. Browsers allow that up to 64 KB, with its wrapping. */
const KEEPALIVE_BYTES = 48_000;

async function post(
  { api, messages }: FormSettings,
  body: FormData,
  abort: AbortController,
): Promise<Outcome> {
  const { size } = new Blob([...body.values()]);
  const timer = setTimeout(() => abort.abort(), TEXT_TIMEOUT_MS + size / BYTES_A_MS);
  try {
    const keepalive = size < KEEPALIVE_BYTES;
    const options = { method: 'POST', body, signal: abort.signal, keepalive };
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
