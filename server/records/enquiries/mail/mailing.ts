import { stamp } from '../../../../domain/time/clock';
import type { FindLetterhead } from '../../../mail/letterhead';
import { mailApi } from '../../../mail/mail-api';
import { waiting, type Backlog } from '../../../mail/messages';
import { startSending, type Sending } from '../../../mail/outbox';
import { TIMINGS, type Timings } from '../../../mail/retry';
import { smtp } from '../../../mail/smtp';
import type { Message } from '../../../mail/table';
import type { Transport } from '../../../mail/transport';
import { startJob } from '../../../platform/jobs';
import type { Log } from '../../../platform/log';
import type { Settings } from '../../../platform/settings';
import { TO_OFFICE, type Store } from '../tables';
import { letterOf, payloadOf, type Mail } from './letter';
import { PLACEHOLDER_RECIPIENT, type Recipient } from './recipient';
import { mailFolder, saveMail } from './saved-mail';
import type { WebhookState } from './webhook';

const SAVED_AT_ONCE = 100;

const WITHOUT_RECIPIENT = {
  placeholder: `Enquiries are waiting to be mailed: set ENQUIRY_TO, or replace ${PLACEHOLDER_RECIPIENT} in the site settings.`,
  unknown:
    'Enquiries are waiting to be mailed: the site settings, with their recipient, cannot be read.',
};

export interface MailState extends Backlog {
  /** `files` means that no mail is set up. */
  transport: 'api' | 'smtp' | 'files';
  recipient: Recipient;
  /** Present while WEBHOOK_URL is set. */
  webhook?: WebhookState;
}

export function routeOf({ mail }: Settings): MailState['transport'] {
  if (mail.apiUrl) return 'api';
  return mail.smtpUrl ? 'smtp' : 'files';
}

/** The way to the office: the mail API, or else SMTP, or none while no mail is set up. */
export function officeTransport(
  { mail: { apiUrl, smtpUrl }, siteUrl }: Settings,
  timings = TIMINGS,
): Transport<Mail> | undefined {
  if (apiUrl) {
    const post = mailApi(apiUrl, timings);
    return (mail, ...rest) => post(payloadOf(mail), ...rest);
  }
  if (!smtpUrl) return undefined;
  const send = smtp(smtpUrl, siteUrl, timings);
  return (mail, ...rest) => send(letterOf(mail), ...rest);
}

interface MailingOptions {
  store: Store;
  settings: Settings;
  log: Log;
  recipient: () => Promise<Recipient>;
  siteUrl: () => string;
  findLetterhead?: FindLetterhead;
  timings: Timings;
}

/** Gives nothing when the enquiry has just been erased. */
async function readMail(
  { about }: Message,
  to: string,
  { store, settings: { mail }, siteUrl, findLetterhead }: MailingOptions,
): Promise<Mail | undefined> {
  // The mail API takes plain text, and lays it out itself.
  const letterhead = mail.apiUrl ? undefined : await findLetterhead?.();
  const [enquiry] = await store.selectFrom('enquiry').selectAll().where('id', '=', about).execute();
  const files = await store
    .selectFrom('enquiry_file')
    .select(['question', 'file_name'])
    .where('enquiry_id', '=', about)
    .orderBy('place')
    .execute();
  const { cc, from } = mail;
  return enquiry && { enquiry, files, to, cc, from, siteUrl: siteUrl(), letterhead };
}

function sendToOffice(transport: Transport<Mail>, options: MailingOptions): Sending {
  const { store, settings, log, timings } = options;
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

  return startSending(
    {
      kind: TO_OFFICE,
      noun: 'An enquiry',
      // Mail providers allow few connections from one account.
      parallel: settings.mail.apiUrl ? 32 : 3,
      async ready() {
        const to = await findRecipient();
        if (!to) return undefined;
        return async (message, cutOff) => {
          const mail = await readMail(message, to, options);
          return mail && transport(mail, message.delivery_key, cutOff);
        };
      },
    },
    { records: store, log, timings },
  );
}

/** Saving is not delivery: the mail stays waiting, and its three days have not begun. */
function saveAsFiles(options: MailingOptions): Sending {
  const { store, settings, log, recipient, timings } = options;

  async function saveNew(): Promise<void> {
    const unsaved = await waiting(store, TO_OFFICE)
      .selectAll()
      .where('saved_at', 'is', null)
      .orderBy('created_at')
      .limit(SAVED_AT_ONCE)
      .execute();
    if (unsaved.length === 0) return;

    const found = await recipient();
    const to = 'address' in found ? found.address : PLACEHOLDER_RECIPIENT;
    for (const message of unsaved) {
      const mail = await readMail(message, to, options);
      if (mail) await saveMail(mailFolder(settings.dataDir), mail, message.delivery_key);
      await store
        .updateTable('outbox')
        .set({ saved_at: stamp() })
        .where('id', '=', message.id)
        .execute();
      log.info({ enquiry: message.about }, 'An enquiry was saved as an .eml file, and not mailed.');
    }
    job.wake();
  }

  const failure = 'An enquiry is stored, but could not be saved as an .eml file.';
  const job = startJob(saveNew, { every: 5 * timings.poll, log, failure });
  return job;
}

/** Mails the enquiries that are waiting, or saves them as files while no mail is set up. */
export function startMailing(options: MailingOptions): Sending {
  const transport = officeTransport(options.settings, options.timings);
  return transport ? sendToOffice(transport, options) : saveAsFiles(options);
}
