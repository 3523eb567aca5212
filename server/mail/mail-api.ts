import { unescape } from 'node:querystring';
import { codeOf } from '../platform/failure';
import { SECOND } from '../../domain/time/clock';
import { folded, oneLine } from '../platform/text';
import { messageOf } from './letter';
import type { Mail, Outcome, Transport } from './transport';

const FALSY_ANSWERS = ['', 'null', 'false', '0', '""'];
/** Of the 4xx answers, these two say "not now" rather than "no". */
const TRY_LATER = [408, 429];
const MAX_ANSWER_BYTES = 64 * 1024;

/** The API has no key for what an enquiry is about, so the message says what the visitor did not. */
function withContext(mail: Mail): string {
  const { subject, message, service, checker_result: result } = mail.enquiry;
  const isUnsaid = (text: string): boolean =>
    ![subject, message].some((typed) => folded(typed).includes(folded(text)));
  const lines = [
    isUnsaid(result) && `Compliance check: ${mail.siteUrl}${oneLine(result)}`,
    isUnsaid(service) && `Service: ${oneLine(service)}`,
  ];
  return [messageOf(mail), lines.filter(Boolean).join('\n')].filter(Boolean).join('\n\n');
}

function payload(mail: Mail): string {
  const { name, email, city, number, subject } = mail.enquiry;
  // The API spells it with three s.
  const messsage = withContext(mail);
  const addresses = { toMail: mail.to, ccMail: mail.cc };
  return JSON.stringify({ name, email, city, number, subject, messsage, ...addresses });
}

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

function judge(response: Response, answer: string): Outcome {
  const { ok, status } = response;
  if (ok && FALSY_ANSWERS.includes(answer)) return { result: 'delivered' };

  const setback = { answer, retryAfterMs: retryAfterMs(response) };
  const error = `The mail API answered ${status}`;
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

/** Posts to the mail API. docs/enquiries.md gives the contract. */
export function mailApi(address: string): Transport {
  // fetch refuses an address with a user name in it; it means Basic authentication.
  const url = new URL(address);
  const login = Buffer.from(unescape(`${url.username}:${url.password}`)).toString('base64');
  const authorization = url.username || url.password ? { authorization: `Basic ${login}` } : null;
  url.username = url.password = '';

  return {
    parallel: 32,
    async send(mail, timeout) {
      try {
        const response = await fetch(url, {
          method: 'POST',
          headers: {
            'content-type': 'application/json',
            'idempotency-key': mail.enquiry.delivery_key,
            ...authorization,
          },
          body: payload(mail),
          redirect: 'manual',
          signal: timeout,
        });
        return judge(response, await readAnswer(response));
      } catch (error) {
        return {
          result: 'failed',
          error: timeout.aborted
            ? 'The mail API did not answer in time.'
            : `The connection to the mail API failed (${codeOf(error) ?? 'no reason given'}).`,
        };
      }
    },
  };
}
