import type { ReminderContent } from '../../../domain/reminders/entries';
import { MINUTE } from '../../../domain/time/clock';
import type { Day } from '../../../domain/time/days';
import { TIMINGS } from '../../mail/retry';
import { MAIL_PART } from '../../mail/table';
import { startJob } from '../../platform/jobs';
import type { Settings } from '../../platform/settings';
import { migrate } from '../../platform/storage/migrate';
import type { Records } from '../../platform/storage/records';
import { startMailing, type MailOptions } from './mail';
import { morningOf, runMorning } from './morning';
import { countFollowers, holdMove, listMoves, noticeMoves, type ListedMove } from './moves';
import { createOwnLink, type OwnLink } from './own-link';
import { createSubscribers, type Subscribers } from './people';
import { purge } from './privacy';
import { createRenewals, type Renewals } from './renewals';
import { createSignUp, type SignUp } from './sign-up';
import { glance, readStanding, type Glance, type Standing } from './standing';
import { REMINDERS_PART, type Store } from './tables';
import { readUndelivered, resumePaused, type Undelivered } from './undelivered';

export type { ListedMove } from './moves';
export type { Subscription } from './own-link';
export type { SubscriberRecord } from './people';
export type { NoLead, Renewal, RenewalPeriod, RenewalsPage } from './renewals';
export type { Standing } from './standing';
export type { Asked, Contact } from './sign-up';
export type { NamedUndelivered, Reason, Undelivered } from './undelivered';

export interface RemindersOptions extends MailOptions {
  records: Records;
  settings: Settings;
}

export interface Reminders extends SignUp {
  /** Whether SMTP is set up. Without it nobody may be promised a mail. */
  canMail: boolean;
  dailyCap: number;
  /** The published rules and settings. It throws while the dataset is down. */
  content(): Promise<ReminderContent>;
  mine: OwnLink;
  people: Subscribers;
  renewals: Renewals;
  standing(): Promise<Standing>;
  /** Cheap enough for each view of the inbox. `content` is left out while the dataset is down. */
  glance(content?: ReminderContent): Promise<Glance>;
  undelivered(): Promise<Undelivered>;
  /** Mails every paused address again from the next morning, and says how many. */
  resumePaused(): Promise<number>;
  /** Call it after each publish, so that a change of date goes out the next morning. */
  noticeMoves(): Promise<void>;
  moves(): Promise<ListedMove[]>;
  /** False if it has gone out, or the date has changed again. */
  holdMove(move: Pick<ListedMove, 'filingId' | 'due'>, isHeld: boolean): Promise<boolean>;
  /** How many people would be told if these filings' dates changed. */
  countFollowers(filingIds: string[]): Promise<number>;
  /** Finishes the mail under way. The caller closes `records` afterwards. */
  close(): Promise<void>;
}

/** Brings the tables up to date, and starts the mail, the morning's run and the purge. */
export async function openReminders(options: RemindersOptions): Promise<Reminders> {
  const { records, settings, log, findContent } = options;
  for (const { name, migrations } of [MAIL_PART, REMINDERS_PART]) {
    await migrate(records, name, migrations);
  }
  const store = records as Store;
  const couriers = startMailing(options);
  const wake = (): void => couriers.forEach((courier) => courier.wake());
  const [canMail, cap] = [couriers.length > 0, settings.reminderDailyCap];

  let ranOn: Day | undefined;
  async function look(stopping: AbortSignal): Promise<void> {
    const now = Date.now();
    const morning = morningOf(now);
    if (ranOn === morning.day || now < morning.starts) return;
    const content = await findContent();
    if (!content.isOn) return;
    const ran = await runMorning({ store, content, cap: canMail ? cap : 0, stopping }, morning);
    ranOn = morning.day;
    const level = ran.queued > 0 ? 'info' : 'debug';
    log[level](
      { day: ranOn, ...ran, ms: Date.now() - now },
      "The day's reminders have been looked for.",
    );
    wake();
  }
  const jobs = [
    startJob(look, {
      every: 10 * (options.timings?.poll ?? TIMINGS.poll),
      log,
      failure: "The morning's reminders could not be queued.",
    }),
    startJob(() => purge(store, settings.retentionMonths), {
      every: 10 * MINUTE,
      log,
      failure: 'Old reminders could not be erased.',
    }),
  ];

  return {
    ...createSignUp({ store, senderLimit: settings.enquiryRateLimit, wake }),
    canMail,
    dailyCap: cap,
    content: findContent,
    mine: createOwnLink(store),
    people: createSubscribers(store),
    renewals: createRenewals(store),
    standing: () => readStanding(store),
    glance: (content) => glance(store, content),
    undelivered: () => readUndelivered(store, { cap, canMail }),
    resumePaused: () => resumePaused(store),
    async noticeMoves() {
      const content = await findContent();
      if (content.isOn) await noticeMoves(store, content);
    },
    moves: async () => listMoves(store, await findContent()),
    holdMove: (move, isHeld) => holdMove(store, move, isHeld),
    countFollowers: async (ids) => countFollowers(store, await findContent(), ids),
    async close() {
      await Promise.all([...jobs, ...couriers].map((job) => job.stop()));
    },
  };
}
