import { unescape } from 'node:querystring';
import { SECOND } from '../../domain/time/clock';
import { codeOf } from '../platform/failure';
import type { Timings } from './retry';
import type { Outcome, Setback } from './transport';

/** Of the 4xx answers, these two say "not now" rather than "no". */
const TRY_LATER = [408, 429];
const MAX_ANSWER_BYTES = 64 * 1024;

/** How a proxy in front of a service says that it tired of waiting. 524 is Cloudflare's. */
const GATEWAY_TIMEOUTS = [502, 504, 524];
const BROKEN = ['ECONNRESET', 'UND_ERR_SOCKET'];

export interface Service {
  /** What errors call it, after "the". They never give its address, which may hold a secret. */
  name: string;
  /** What they call the thing that is sent to it. */
  takes: string;
  /** Whether the body of a 2xx means success. Without it, any does, and none is waited for. */
  accepts?: (answer: string) => boolean;
}

export type PostJson = (
  body: string,
  headers: Record<string, string>,
  cutOff?: AbortSignal,
) => Promise<Outcome>;

async function readAnswer({ body }: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const reader = body?.getReader();
  while (reader && size <= MAX_ANSWER_BYTES) {
    const { done, value } = await reader.read();
    if (done) break;
    chunks.push(value);
    size += value.length;
  }
  await reader?.cancel();
  return new TextDecoder().decode(Buffer.concat(chunks)).trim();
}

/** `Retry-After` is a number of seconds or a date. */
function retryAfterMs({ headers }: Response): number | undefined {
  const value = headers.get('retry-after') ?? '';
  const wait = /^\d+$/.test(value) ? Number(value) * SECOND : Date.parse(value) - Date.now();
  return wait > 0 ? wait : undefined;
}

function judge({ name, accepts }: Service, response: Response, answer: string): Outcome {
  const { ok, status } = response;
  if (ok && accepts?.(answer)) return { result: 'delivered' };

  const setback = { answer, retryAfterMs: retryAfterMs(response) };
  const error = `The ${name} answered ${status}`;
  if (ok) return { ...setback, result: 'refused', error: `${error}, but reported a failure.` };
  if (status < 400) {
    return {
      ...setback,
      result: 'failed',
      error: `${error}, a redirect, which is never followed.`,
    };
  }
  const refused = status < 500 && !TRY_LATER.includes(status);
  return { ...setback, result: refused ? 'refused' : 'failed', error: `${error}.` };
}

/** Makes single tries at posting to a service, and never rejects. docs/mail.md says how each counts. */
export function postingTo(address: string, service: Service, timings: Timings): PostJson {
  // fetch refuses an address with a user name in it; it means Basic authentication.
  const url = new URL(address);
  const login = Buffer.from(unescape(`${url.username}:${url.password}`)).toString('base64');
  const authorization = url.username || url.password ? { authorization: `Basic ${login}` } : null;
  url.username = url.password = '';
  const unanswered: Setback = {
    result: 'refused',
    error: `The ${service.name} was sent the ${service.takes} and did not answer in time, so it may have gone.`,
  };

  return async (body, headers, cutOff) => {
    const patience = new AbortController();
    const giveUp = (): void => patience.abort();
    const waiting = setTimeout(giveUp, timings.answer);
    cutOff?.addEventListener('abort', giveUp);
    const started = performance.now();
    const wasSlow = (): boolean => performance.now() - started >= timings.slow;
    try {
      const response = await fetch(url, {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...headers, ...authorization },
        body,
        redirect: 'manual',
        signal: patience.signal,
      });
      if (response.ok && !service.accepts) {
        await response.body?.cancel().catch(() => {});
        return { result: 'delivered' };
      }
      const answer = await readAnswer(response);
      const timedOut = GATEWAY_TIMEOUTS.includes(response.status) && wasSlow();
      return timedOut ? { ...unanswered, answer } : judge(service, response, answer);
    } catch (error) {
      const code = codeOf(error) ?? 'no reason given';
      // fetch gives up connecting after ten seconds, so a try that we end has sent its body.
      if (patience.signal.aborted || (BROKEN.includes(code) && wasSlow())) return unanswered;
      return { result: 'failed', error: `The connection to the ${service.name} failed (${code}).` };
    } finally {
      cutOff?.removeEventListener('abort', giveUp);
      clearTimeout(waiting);
    }
  };
}
