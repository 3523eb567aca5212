import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '../../../platform/log';
import { causeOf } from '../../../platform/failure';
import type { Mail, Outcome, Transport } from '../../../mail/transport';
import type { EnquiryRow, Store } from '../tables';
import { stamp } from '../../../../domain/time/clock';
import { recordDelivery, recordSetback } from './queue';
import type { Timings } from './timings';

interface Courier {
  store: Store;
  transport: Transport;
  log: Log;
  timings: Timings;
}

async function record(
  { store, log, timings }: Courier,
  { enquiry }: Mail<EnquiryRow>,
  outcome: Outcome,
): Promise<void> {
  const about = { enquiry: enquiry.id, attempt: enquiry.attempts };
  if (outcome.result === 'delivered') {
    await recordDelivery(store, enquiry);
    log.info(about, 'An enquiry was mailed.');
    return;
  }
  const due = await recordSetback(store, enquiry, outcome, timings);
  if (due) log.warn({ ...about, nextTry: stamp(due) }, `${outcome.error} It will be tried again.`);
  else log.error(about, `${outcome.error} The enquiry now waits for staff in the inbox.`);
}

/** Makes one try at a claimed enquiry, and records how it went. It never rejects. */
export async function deliver(courier: Courier, mail: Mail<EnquiryRow>): Promise<void> {
  const { timings } = courier;
  const claimEnds = Date.parse(mail.enquiry.due_at);
  // After a stall, the try could outlast the claim and overlap another instance's.
  if (Date.now() + timings.send >= claimEnds) return;

  const outcome = await courier.transport
    .send(mail, AbortSignal.timeout(timings.send))
    .catch((error: unknown): Outcome => {
      return { result: 'refused', error: 'The mail could not be made.', answer: causeOf(error) };
    });

  // A success that goes unrecorded is mailed twice, so a passing database fault is sat out.
  for (;;) {
    try {
      return await record(courier, mail, outcome);
    } catch (error) {
      if (Date.now() + timings.poll < claimEnds) await sleep(timings.poll);
      else {
        const about = { enquiry: mail.enquiry.id, cause: causeOf(error) };
        return courier.log.error(about, 'A try at mailing was not recorded, and will be repeated.');
      }
    }
  }
}
