import { setTimeout as sleep } from 'node:timers/promises';
import { prepareStoredData } from './ops/backup/before-upgrade';
import { engineOf, noteUse } from './ops/backup/earlier-use';
import { sweepLeftovers } from './ops/backup/leftovers';
import { followAcknowledgement } from './content/acknowledgement';
import { knownAddresses, type KnownAddresses } from './content/addresses';
import { connect, type Connection } from './content/connect';
import { letterheadFrom } from './content/letterhead';
import { keepOldAddresses } from './content/moves';
import { followPrivacyNotice, type PrivacyNotice } from './content/privacy-notice';
import { follow } from './content/follow';
import { readReminderContent } from './content/reminders';
import { startSchedule } from './content/schedule/schedule';
import { startMailingFailures } from './content/schedule/failure-mail';
import { recipientQuery } from './content/settings-queries';
import { seedNewDataset } from './content/seed';
import { followServiceTitles } from './content/service-titles';
import { stampStoredSignOffs, startStamping } from './content/sign-offs';
import { openContent, type OpenContent } from './content/source';
import { openEnquiries, type Enquiries } from './records/enquiries';
import { unassignLeads } from './records/enquiries/follow-up/leaver';
import { startMorningMail } from './records/enquiries/mail/morning';
import { chooseRecipient, replyAddressOf } from './records/enquiries/mail/recipient';
import { openReminders, type Reminders } from './records/reminders';
import type { Log } from './platform/log';
import { seedAssetsDir } from './platform/paths';
import { Refusal } from './platform/refusal';
import type { Settings } from './platform/settings';
import { createReport, type Report } from './records/report';
import { openStaff, type OneTimeLink, type Staff } from './records/staff';
import { datasetAccess } from './records/staff/dataset-access';
import { startMailingLinks } from './records/staff/link-mail';
import { openVisits, type Visits } from './records/visits';
import { lockDataFolder } from './platform/storage/data-folder';
import { isDiskFull } from './platform/storage/disk';
import { openRecords, type Records } from './platform/storage/records';

const CATCH_UP_MS = 10_000;

/** Every service of a running site. */
export interface Site {
  settings: Settings;
  log: Log;
  records: Records;
  connection: Connection;
  content: OpenContent;
  addresses: KnownAddresses;
  privacyNotice: PrivacyNotice;
  enquiries: Enquiries;
  reminders: Reminders;
  staff: Staff;
  visits: Visits;
  report: Report;
  /** Present while there is no admin. */
  setUpLink?: OneTimeLink;
  /** Resolves once every changed address has its redirect. */
  movesRecorded(): Promise<unknown>;
  close(): Promise<void>;
}

/** Opens the services in order, and closes them in reverse: on close, or when one fails to open. */
export async function openSite(settings: Settings, log: Log, siteUrl: () => string): Promise<Site> {
  const opened: (() => unknown)[] = [];
  async function close(): Promise<void> {
    for (const closeOne of opened.splice(0).reverse()) await closeOne();
  }

  try {
    // First, as what it removes may be what has filled the disk.
    await sweepLeftovers(settings.dataDir, log);
    const lock = lockDataFolder(settings.dataDir);
    opened.push(() => lock.release());
    await prepareStoredData(settings, log);

    const records = await openRecords(settings);
    opened.push(() => records.destroy());

    const staff = await openStaff(records, settings, unassignLeads);
    const setUpLink = await staff.ensureAdmin(settings.admin);

    const visits = await openVisits(records, log);
    opened.push(() => visits.close());

    const connection = await connect(settings, { lock, log, access: datasetAccess(staff) });
    opened.push(() => connection.close());
    staff.onSignInsEnded((memberId) => connection.embedded?.disconnect(memberId));
    const movesRecorded = keepOldAddresses(connection, log);
    opened.push(movesRecorded);
    if (connection.embedded && (await seedNewDataset(connection.client, seedAssetsDir))) {
      log.info('Seeded the new dataset');
    }
    const content = await openContent(connection, settings, log);
    opened.push(() => content.close());
    if (connection.embedded) {
      await stampStoredSignOffs(connection.client, log);
    } else {
      const stamping = startStamping(connection.client, content, log);
      opened.push(() => stamping.stop());
    }
    const privacyNotice = followPrivacyNotice(content, log);
    opened.push(() => privacyNotice.stop());
    // Hosted Sanity may hang, and must not hold up a start.
    if (connection.embedded) await privacyNotice.idle();

    const findRecipient = async () => (await content.fetch(recipientQuery)) ?? undefined;
    const mailing = { records, settings, log, siteUrl, findLetterhead: letterheadFrom(content) };
    const acknowledging = settings.mail.smtpUrl ? followAcknowledgement(content, log) : undefined;
    opened.push(() => acknowledging?.stop());
    const enquiries = await openEnquiries({ ...mailing, findRecipient, acknowledging });
    const { client } = connection;
    const failureMail = startMailingFailures({ ...mailing, client, staff });
    const couriers = [
      failureMail,
      startMailingLinks(mailing),
      startMorningMail({ ...mailing, staff }),
    ];
    const mailers = [() => enquiries.close(), ...couriers.map((one) => () => one?.stop())];
    // Together, so that they share one wait for the mail under way.
    opened.push(() => Promise.all(mailers.map(async (stop) => stop())));
    const reminders = await openReminders({
      ...mailing,
      findContent: () => readReminderContent(content),
      findOffice: () => chooseRecipient(settings.mail.to, findRecipient).then(replyAddressOf),
    });
    mailers.push(() => reminders.close());
    const dates = follow(content, () => reminders.noticeMoves(), {
      log,
      failure: 'The due dates could not be compared with those last published.',
    });
    opened.push(() => dates.stop());
    const services = followServiceTitles(content, log, (all) => enquiries.routing.follow(all));
    opened.push(() => services.stop());
    if (connection.embedded) await services.idle();
    const schedule = startSchedule({ connection, content, log, tell: failureMail?.tell });
    opened.push(() => schedule.stop());
    // What fell due while the site was down comes before its first visitor.
    if (connection.embedded) {
      await Promise.race([schedule.idle(), sleep(CATCH_UP_MS, null, { ref: false })]);
    }
    await noteUse(settings, {
      records: engineOf(settings),
      ...(connection.embedded && { content: true }),
    });

    return {
      settings,
      log,
      records,
      connection,
      content,
      addresses: knownAddresses(content, siteUrl),
      privacyNotice,
      enquiries,
      reminders,
      staff,
      visits,
      report: createReport(records, settings),
      setUpLink,
      movesRecorded,
      close,
    };
  } catch (error) {
    await close();
    if (error instanceof Refusal || !(await isDiskFull(settings.dataDir))) throw error;
    throw new Refusal(`DATA_DIR: cannot write to ${settings.dataDir} (the disk is full).`);
  }
}
