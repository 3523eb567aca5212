import type { Log } from '../log';
import type { Settings } from '../settings';
import { migrate } from '../storage/migrate';
import type { Records } from '../storage/records';
import { MEGABYTE } from './cv/quota';
import { createIntake, type Intake } from './intake';
import { chooseRecipient, type Recipient } from './mail/recipient';
import { mailFolder } from './mail/saved-mail';
import { MIGRATIONS } from './migrations';
import { readBacklog, transportName, type Backlog, type MailState } from './outbox/mail-state';
import { startOutbox } from './outbox/outbox';
import type { Store } from './tables';

export type { NewEnquiry, Receipt } from './enquiry';
export type { Backlog, MailState };

export interface EnquiriesOptions {
  records: Records;
  settings: Settings;
  log: Log;
  /** The address in the site settings. It may throw while the dataset is down. */
  findRecipient: () => Promise<string | undefined>;
}

export interface Enquiries extends Intake {
  /** The line to print at start when no mail is set up. */
  mailNotice(): string | undefined;
  /** What has not been mailed. It asks only the database, and throws when that is down. */
  backlog(): Promise<Backlog>;
  /** The backlog, with how mail goes out and to whom. */
  mailState(): Promise<MailState>;
  /** Finishes the deliveries under way. The caller closes `records` afterwards. */
  close(): Promise<void>;
}

/** Brings the tables up to date and starts the outbox. */
export async function openEnquiries(options: EnquiriesOptions): Promise<Enquiries> {
  const { records, settings, log } = options;
  await migrate(records, 'enquiries', MIGRATIONS);
  const store = records as Store;

  const transport = transportName(settings);
  const recipient = (): Promise<Recipient> =>
    chooseRecipient(settings.mail.to, options.findRecipient);
  const cvSpace = {
    quotaBytes: settings.cvQuotaMb * MEGABYTE,
    folder: settings.databaseUrl ? undefined : settings.dataDir,
  };
  const outbox = startOutbox({ store, settings, log, recipient });
  const onStored = (): void => outbox.wake();

  return {
    ...createIntake({ store, rateLimit: settings.enquiryRateLimit, cvSpace, onStored }),
    mailNotice: () =>
      transport === 'files'
        ? `No mail is set up: enquiries are stored, and saved as .eml files in ${mailFolder(settings.dataDir)}. They go out once MAIL_API_URL or SMTP_URL is set.`
        : undefined,
    backlog: () => readBacklog(store),
    mailState: async () => ({
      ...(await readBacklog(store)),
      transport,
      recipient: await recipient(),
    }),
    close: () => outbox.stop(),
  };
}
