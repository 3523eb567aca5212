import { postingTo } from './http-post';
import { TIMINGS } from './retry';
import type { Transport } from './transport';

/** All that the mail API takes, which is an enquiry. It spells `messsage` with three s. */
export interface Payload {
  name: string;
  email: string;
  city: string;
  number: string;
  subject: string;
  messsage: string;
  toMail: string;
  ccMail?: string;
}

const FALSY_ANSWERS = ['', 'null', 'false', '0', '""'];

/** Posts to the mail API. docs/mail.md gives the contract. */
export function mailApi(address: string, timings = TIMINGS): Transport<Payload> {
  const accepts = (answer: string): boolean => FALSY_ANSWERS.includes(answer);
  const post = postingTo(address, { name: 'mail API', takes: 'mail', accepts }, timings);
  return (payload, key, cutOff) =>
    post(JSON.stringify(payload), { 'idempotency-key': key }, cutOff);
}
