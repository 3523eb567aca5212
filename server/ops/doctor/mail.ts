import { chooseTransport } from '../../mail/choose-transport';
import { chooseRecipient, PLACEHOLDER_RECIPIENT } from '../../mail/recipient';
import type { Transport } from '../../mail/transport';
import { newRow } from '../../records/enquiries/new-row';
import { isLate, readBacklog } from '../../records/enquiries/outbox/mail-state';
import { TIMINGS } from '../../records/enquiries/outbox/timings';
import type { EnquiryRow, Store } from '../../records/enquiries/tables';
import type { Settings } from '../../platform/settings';
import { hasTable } from '../../platform/storage/migrate';
import { withRecords } from '../../platform/storage/records';
import type { Content } from './content';
import { fail, inWords, ok, warn, type Result } from './result';

/** It goes as an enquiry would, to the same people, but is stored nowhere. */
async function sendTest(transport: Transport, to: string, { mail }: Settings): Promise<Result> {
  const typed = {
    name: 'ermc doctor',
    email: to.split(/[\s,;]/, 1)[0] ?? to,
    city: '',
    number: '',
    subject: 'Test mail from the website',
    message: 'This is a test from "ermc doctor". Enquiries will arrive in the same way.',
  };
  const enquiry = newRow(typed, 'enquiry') as EnquiryRow;
  const letter = { enquiry, to, cc: mail.cc, siteUrl: '' };
  const outcome = await transport.send(letter, AbortSignal.timeout(TIMINGS.send));
  if (outcome.result === 'delivered')
    return ok(`A test mail was accepted. See that it reaches ${to}.`);
  return fail(`The test mail failed. ${outcome.error}`, outcome.answer ? [outcome.answer] : []);
}

export async function checkMail(
  settings: Settings,
  content: Content | undefined,
  withTest: boolean,
): Promise<Result[]> {
  const transport = chooseTransport(settings.mail);
  if (!transport) return [fail('No mail is set up. Set MAIL_API_URL or SMTP_URL.')];

  const recipient = await chooseRecipient(settings.mail.to, () =>
    Promise.resolve(content?.recipient),
  );
  if ('lack' in recipient) {
    const other = content
      ? `replace ${PLACEHOLDER_RECIPIENT} in the site settings`
      : 'mend the dataset';
    return [fail(`Enquiries have no recipient. Set ENQUIRY_TO, or ${other}.`)];
  }
  const route = `Enquiries go to ${recipient.address}, by ${settings.mail.apiUrl ? 'the mail API' : 'SMTP'}.`;
  return withTest
    ? [ok(route), await sendTest(transport, recipient.address, settings)]
    : [ok(`${route} Add --test-mail to try it.`)];
}

export async function checkOutbox(settings: Settings): Promise<Result[]> {
  const backlog = await withRecords(settings, async (records) =>
    (await hasTable(records, 'enquiry')) ? readBacklog(records as Store) : undefined,
  );
  const { oldestWaitingAt, lastError, stuck = 0 } = backlog ?? {};
  const results: Result[] = [];
  if (backlog && oldestWaitingAt) {
    const judge = isLate(backlog) ? fail : lastError ? warn : ok;
    const waited = inWords(Date.now() - Date.parse(oldestWaitingAt));
    results.push(
      judge(`The oldest unsent enquiry has waited ${waited}. ${lastError ?? ''}`.trim()),
    );
  }
  if (stuck > 0)
    results.push(warn('Some enquiries were not mailed, and wait for staff in the inbox.'));
  return results.length > 0 ? results : [ok('No enquiry is waiting to be mailed.')];
}
