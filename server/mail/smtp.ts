import { Socket } from 'node:net';
import { createTransport } from 'nodemailer';
import { causeOf, codeOf } from '../platform/failure';
import { composeLetter, mailboxes } from './letter';
import type { Outcome, Setback, Transport } from './transport';

function judge(error: unknown): Setback {
  const status = (error as { responseCode?: number }).responseCode;
  const answer = causeOf(error);
  // Nothing has gone, and everything will once the password is put right.
  if (codeOf(error) === 'EAUTH') {
    return {
      result: 'failed',
      error: 'The SMTP server refused the user name or password.',
      answer,
    };
  }
  if (!status) {
    const code = codeOf(error) ?? 'no reason given';
    return { result: 'failed', error: `The SMTP connection failed (${code}).`, answer };
  }
  const result = status >= 500 ? 'refused' : 'failed';
  return { result, error: `The SMTP server answered ${status}.`, answer };
}

export function smtp(url: string, from?: string): Transport {
  return {
    // Mail providers allow few connections from one account.
    parallel: 3,
    send: (mail, timeout) =>
      new Promise<Outcome>((resolve) => {
        // nodemailer times each step and not the whole, so we hold the socket to cut it off.
        const socket = new Socket();
        socket.on('connect', () => timeout.aborted && socket.destroy());
        timeout.addEventListener('abort', () => {
          socket.destroy();
          resolve({ result: 'failed', error: 'The SMTP server did not answer in time.' });
        });

        createTransport({ url, socket })
          .sendMail(composeLetter(mail, from))
          .then(({ rejected }): Outcome => {
            // A copy that reached only the Cc has not reached the people who answer enquiries.
            const refused = rejected.map((address) => address.toLowerCase());
            const reached = mailboxes(mail.to).some((to) => !refused.includes(to.toLowerCase()));
            if (reached) return { result: 'delivered' };
            return { result: 'refused', error: 'The SMTP server refused the recipient.' };
          }, judge)
          .then(resolve, () => {});
      }),
  };
}
