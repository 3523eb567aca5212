import type { FormSettings, Outcome } from '../../../domain/forms/form';

const TEXT_TIMEOUT_MS = 30_000;
const UPLOAD_TIMEOUT_MS = 10 * 60_000;
/** On a 2G connection, that is enough for this much. More gets longer. */
const UPLOAD_BYTES = 5 * 1024 * 1024;
/** A small post goes on being sent if the visitor leaves. Browsers allow that only up to 64 KB. */
const KEEPALIVE_BYTES = 60_000;
/** What wraps each field on the wire. */
const WRAPPING_BYTES = 150;

type OnProgress = (share: number) => void;

/** `fetch` cannot say how much has gone, which someone who waits minutes needs to see. */
function upload(
  api: string,
  body: FormData,
  signal: AbortSignal,
  onProgress: OnProgress,
): Promise<Response> {
  return new Promise<XMLHttpRequest>((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / (total || Infinity));
    request.onload = () => resolve(request);
    request.onerror = request.onabort = reject;
    signal.addEventListener('abort', () => request.abort());
    request.open('POST', api);
    request.send(body);
  }).then(({ responseText, status }) => new Response(responseText, { status }));
}

async function post(
  { api, messages }: FormSettings,
  body: FormData,
  abort: AbortController,
  onProgress: OnProgress,
): Promise<Outcome> {
  const values = [...body.values()];
  const size = new Blob(values).size + values.length * WRAPPING_BYTES;
  const keepalive = size < KEEPALIVE_BYTES;
  const patience = keepalive ? TEXT_TIMEOUT_MS : UPLOAD_TIMEOUT_MS * Math.ceil(size / UPLOAD_BYTES);
  const timer = setTimeout(() => abort.abort(), patience);
  try {
    const { signal } = abort;
    const response = await (keepalive
      ? fetch(api, { method: 'POST', body, signal, keepalive })
      : upload(api, body, signal, onProgress));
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
  onProgress: OnProgress,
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

  const outcome = await post(settings, body, abort, onProgress);
  abort.abort();
  return { outcome, leaving };
}
