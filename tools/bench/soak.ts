import { tryToLoseEnquiries } from '../../tests/support/enquiry-trial';
import type { Figure } from './figure';

/** A thousand enquiries, while the mail API fails and hangs and the site is killed twice. */
export async function* benchSoak(): AsyncGenerator<Figure> {
  const started = performance.now();
  const trial = { enquiries: 1000, killedAfter: [250, 600], realTime: true };
  const { lost } = await tryToLoseEnquiries(trial);
  yield {
    name: 'Enquiries lost of 1,000, to a failing mail API and kill -9',
    value: lost.length,
    atMost: 0,
  };
  yield {
    name: 'Until each was mailed or before staff',
    value: performance.now() - started,
    unit: 'ms',
  };
}
