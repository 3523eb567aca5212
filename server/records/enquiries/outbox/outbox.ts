import { sql } from 'kysely';
import type { Log } from '../../../platform/log';
import type { Settings } from '../../../platform/settings';
import { startJob, type Job } from '../../../platform/jobs';
import { chooseTransport } from '../../../mail/choose-transport';
import { PLACEHOLDER_RECIPIENT, type Recipient } from '../../../mail/recipient';
import { mailFolder, saveMail } from '../../../mail/saved-mail';
import type { Mail, Transport } from '../../../mail/transport';
import type { EnquiryRow, Store } from '../tables';
import { stamp } from '../../../../domain/time/clock';
import { deliver } from './deliver';
import { claimDue, isAnyDue } from './queue';
import type { Timings } from './timings';

const SAVED_AT_ONCE = 100;

const WITHOUT_RECIPIENT = {
  placeholder: `Enquiries are waiting to be mailed: set ENQUIRY_TO, or replace ${PLACEHOLDER_RECIPIENT} in the site settings.`,
  unknown:
    'Enquiries are waiting to be mailed: the site settings, with their recipient, cannot be read.',
};

interface OutboxOptions {
  store: Store;
  settings: Settings;
  log: Log;
  recipient: () => Promise<Recipient>;
  siteUrl: () => string;
  timings: Timings;
}

type Outbox = Pick<Job, 'wake' | 'stop'>;

function address(
  enquiry: EnquiryRow,
  to: string,
  { settings, siteUrl }: OutboxOptions,
): Mail<EnquiryRow> {
  return { enquiry, to, cc: settings.mail.cc, siteUrl: siteUrl() };
}

function startSending(transport: Transport, options: OutboxOptions): Outbox {
  const { store, log, timings } = options;
  const underWay = new Set<Promise<void>>();
  let lacking: { lack: keyof typeof WITHOUT_RECIPIENT; at: number } | undefined;

  async function findRecipient(): Promise<string | undefined> {
    // A hosted dataset charges by the request, and a placeholder can stay for weeks.
    if (lacking && performance.now() - lacking.at < timings.askAgain) return undefined;
    const recipient = await options.recipient();
    if ('address' in recipient) {
      lacking = undefined;
      return recipient.address;
    }
    if (recipient.lack !== lacking?.lack) log.warn(WITHOUT_RECIPIENT[recipient.lack]);
    lacking = { lack: recipient.lack, at: performance.now() };
    return undefined;
  }

  async function sendDue(): Promise<void> {
    if (underWay.size >= transport.parallel || !(await isAnyDue(store))) return;
    const to = await findRecipient();
    if (!to) return;
    for (const enquiry of await claimDue(store, transport.parallel - underWay.size)) {
      const sending = deliver({ store, transport, log, timings }, address(enquiry, to, options));
      underWay.add(sending);
      void sending.then(() => {
        underWay.delete(sending);
        job.wake();
      });
    }
  }

  const job = startJob(sendDue, {
    every: timings.poll,
    log,
    failure: 'The outbox cannot be read.',
  });
  return {
    wake: () => job.wake(),
    async stop() {
      await job.stop();
      await Promise.all(underWay);
    },
  };
}

/** Saving is not delivery: the enquiry stays waiting, and its three days have not begun. */
function startSaving(options: OutboxOptions): Outbox {
  const { store, settings, log, recipient, timings } = options;

  async function saveNew(): Promise<void> {
    const unsaved = await store
      .selectFrom('enquiry')
      .selectAll()
      .where('delivery', '=', sql.lit('waiting'))
      .where('saved_at', 'is', null)
      .orderBy('received_at')
      .limit(SAVED_AT_ONCE)
      .execute();
    if (unsaved.length === 0) return;

    const found = await recipient();
    const to = 'address' in found ? found.address : PLACEHOLDER_RECIPIENT;
    for (const enquiry of unsaved) {
      const mail = address(enquiry, to, options);
      await saveMail(mailFolder(settings.dataDir), mail, settings.mail.from);
      await store
        .updateTable('enquiry')
        .set({ saved_at: stamp() })
        .where('id', '=', enquiry.id)
        .execute();
      log.info({ enquiry: enquiry.id }, 'An enquiry was saved as an .eml file, and not mailed.');
    }
    job.wake();
  }

  const failure = 'An enquiry is stored, but could not be saved as an .eml file.';
  const job = startJob(saveNew, { every: 5 * timings.poll, log, failure });
  return job;
}

/** Mails what is waiting, or saves it as files while no mail is set up. */
export function startOutbox(options: OutboxOptions): Outbox {
  const transport = chooseTransport(options.settings.mail);
  return transport ? startSending(transport, options) : startSaving(options);
}
