import { MINUTE } from '../../../domain/time/clock';
import type { FindLetterhead } from '../../mail/letterhead';
import { readBacklog, requeue, type Backlog } from '../../mail/messages';
import { TIMINGS, type Timings } from '../../mail/retry';
import { MIGRATIONS as OUTBOX } from '../../mail/table';
import type { Log } from '../../platform/log';
import type { Settings } from '../../platform/settings';
import { isPostgres, migrate } from '../../platform/storage/migrate';
import type { Records } from '../../platform/storage/records';
import { startJob } from '../../platform/jobs';
import type { StaffMember } from '../staff/details';
import { openStaffTables } from '../staff/tables';
import { createAnnouncer } from './announcer';
import { MEGABYTE } from './files/quota';
import { createRouting, type Routing } from './follow-up/routing';
import { keepFormVersions, type FormVersions } from './form-versions';
import { createInbox, type Inbox } from './inbox/inbox';
import { createIntake, type Intake } from './intake';
import { checkNoneLeftBehind } from './left-behind';
import { startAcknowledging, type Acknowledging } from './mail/acknowledgement';
import { routeOf, startMailing, type MailState } from './mail/mailing';
import { chooseRecipient, type Recipient } from './mail/recipient';
import { mailFolder } from './mail/saved-mail';
import { readWebhookState, startPostingLeads } from './mail/webhook';
import { MIGRATIONS } from './migrations';
import { createPeople, type People } from './privacy/people';
import { purge } from './privacy/purge';
import { TO_CRM, TO_OFFICE, type Store } from './tables';

export type { CvFault, FileFault } from './files/check';
export type { Answer, NewEnquiry, Status } from './enquiry';
export type { Entry, FullEntry, Note, OfficeMail } from './inbox/entry';
export type { FollowUp, Wish } from './follow-up/change';
export type { Change } from './follow-up/record-change';
export type { Route } from './follow-up/routing';
export type { History, Inbox, InboxPage } from './inbox/inbox';
export type { OtherEntry } from './inbox/same-person';
export type { Filter, View } from './inbox/search';
export type { Sent } from './mail/told';
export type { PersonRecord, Withdrawn } from './privacy/people';
export type { MailState };

export interface EnquiriesOptions {
  records: Records;
  settings: Settings;
  log: Log;
  /** The address in the site settings. It may throw while the dataset is down. */
  findRecipient: () => Promise<string | undefined>;
  /** The site's address, for links in mail. With PORT=0 it is known only once the site listens. */
  siteUrl: () => string;
  findLetterhead?: FindLetterhead;
  /** Without it, or without SMTP, no visitor is acknowledged. */
  acknowledging?: Acknowledging;
  timings?: Partial<Timings>;
}

export interface Enquiries extends Intake {
  inboxOf(member: StaffMember): Inbox;
  routing: Routing;
  people: People;
  forms: FormVersions;
  /** The line to print at start when no mail is set up. */
  mailNotice(): string | undefined;
  /** What has not been mailed. It asks only the database, and throws when that is down. */
  backlog(): Promise<Backlog>;
  /** The backlog, with how mail goes out and to whom. */
  mailState(): Promise<MailState>;
  /** Sends again every update for the CRM that the outbox gave up on. */
  sendUpdatesAgain(): Promise<void>;
  /** Finishes the deliveries under way. The caller closes `records` afterwards. */
  close(): Promise<void>;
}

/** Brings the tables up to date and starts the outbox and the purge. */
export async function openEnquiries(options: EnquiriesOptions): Promise<Enquiries> {
  const { records, settings, log, siteUrl, findLetterhead, acknowledging } = options;
  await migrate(records, 'mail', OUTBOX);
  await migrate(records, 'enquiries', MIGRATIONS);
  // A lead's owner is one of the staff.
  await openStaffTables(records);
  const store = records as Store;
  if (isPostgres(store)) await checkNoneLeftBehind(records, settings.dataDir, log);

  const transport = routeOf(settings);
  const recipient = (): Promise<Recipient> =>
    chooseRecipient(settings.mail.to, options.findRecipient);
  const cvSpace = {
    quotaBytes: settings.cvQuotaMb * MEGABYTE,
    folder: settings.databaseUrl ? undefined : settings.dataDir,
  };
  const timings = { ...TIMINGS, ...options.timings };
  const toOffice = startMailing({
    store,
    settings,
    log,
    recipient,
    siteUrl,
    findLetterhead,
    timings,
  });
  const toVisitors = acknowledging && startAcknowledging({ ...options, acknowledging, recipient });
  const toCrm =
    settings.webhook && startPostingLeads(settings.webhook, siteUrl, { records, log, timings });
  const couriers = [toOffice, toVisitors, toCrm].flatMap((courier) => courier ?? []);
  const announcer = createAnnouncer(() => couriers.forEach((courier) => courier.wake()), {
    visitors: toVisitors && (() => !acknowledging.isOff()),
    crm: toCrm !== undefined,
  });
  const forms = keepFormVersions(store, log);
  const keeping = { store, settings, log };
  const purging = startJob(() => purge(keeping), {
    every: 10 * MINUTE,
    log,
    failure: 'Old enquiries could not be erased.',
  });

  return {
    ...createIntake({ store, rateLimit: settings.enquiryRateLimit, cvSpace, announcer }),
    inboxOf: (member) => createInbox({ store, cvSpace, announcer }, member),
    routing: createRouting(store),
    people: createPeople(keeping),
    forms,
    mailNotice: () =>
      transport === 'files'
        ? `No mail is set up: enquiries are stored, and saved as .eml files in ${mailFolder(settings.dataDir)}. They go out once MAIL_API_URL or SMTP_URL is set.`
        : undefined,
    backlog: () => readBacklog(store, TO_OFFICE),
    mailState: async () => ({
      ...(await readBacklog(store, TO_OFFICE)),
      transport,
      recipient: await recipient(),
      webhook: toCrm && (await readWebhookState(store)),
    }),
    async sendUpdatesAgain() {
      await requeue(store, { kind: TO_CRM }, ['stuck']);
      toCrm?.wake();
    },
    async close() {
      await Promise.all([...couriers, purging, forms].map((job) => job.stop()));
    },
  };
}
