/** Mails one-time links. It goes by SMTP alone: the mail API takes only enquiries. */
import { tidyEmail } from '../../../domain/forms/tidy';
import { A_ROLE } from '../../../domain/roles';
import {
  onLetterhead,
  paragraphsInHtml,
  type FindLetterhead,
  type Letterhead,
} from '../../mail/letterhead';
import { startSending, type Send, type Sending } from '../../mail/outbox';
import { TIMINGS, type Timings } from '../../mail/retry';
import { senderOf, smtp, type Letter } from '../../mail/smtp';
import type { Log } from '../../platform/log';
import type { Settings } from '../../platform/settings';
import type { Records } from '../../platform/storage/records';
import type { StaffMember } from './details';
import { copyLink, endLink, type OneTimeLink } from './links';
import { exclusively, LINK_MAIL, type StaffDb } from './tables';

const IN_INDIA = { timeZone: 'Asia/Kolkata', dateStyle: 'long', timeStyle: 'short' } as const;

function letterOf(
  to: StaffMember,
  link: OneTimeLink,
  siteUrl: string,
  letterhead?: Letterhead,
): Omit<Letter, 'from'> {
  const { host } = new URL(siteUrl);
  const address = siteUrl + link.path;
  const until = new Date(link.expiresAt).toLocaleString('en-IN', IN_INDIA);
  const { subject, opening, closing } =
    link.purpose === 'invitation'
      ? {
          subject: `Your invitation to ${host}`,
          opening: `You are invited to work on ${host} as ${A_ROLE[to.role]}. Choose your password here:`,
          closing: 'If you did not expect it, you need do nothing.',
        }
      : {
          subject: `Choose a new password for ${host}`,
          opening: `A new password was asked for your account on ${host}. Choose it here:`,
          closing: 'If you do not want one, do nothing: your password stays as it is.',
        };
  const paragraphs = [
    `Hello ${to.name},`,
    opening,
    address,
    `The link works once, until ${until} (Indian time). ${closing}`,
  ];
  return {
    to: [tidyEmail(to.email)],
    subject,
    text: `${paragraphs.join('\n\n')}\n`,
    html: onLetterhead(paragraphsInHtml(paragraphs, address), letterhead),
    headers: { 'Auto-Submitted': 'auto-generated' },
  };
}

interface LinkMailOptions {
  records: Records;
  settings: Pick<Settings, 'mail' | 'siteUrl'>;
  log: Log;
  siteUrl: () => string;
  findLetterhead?: FindLetterhead;
  timings?: Partial<Timings>;
}

/** Gives nothing while SMTP is not set up. */
export function startMailingLinks(options: LinkMailOptions): Sending | undefined {
  const { records, settings, log, siteUrl } = options;
  if (!settings.mail.smtpUrl) return undefined;
  const db = records as unknown as StaffDb;
  const timings = { ...TIMINGS, ...options.timings };
  const transport = smtp(settings.mail.smtpUrl, settings.siteUrl, timings);

  // No token is ever stored, so each try makes its own, and only while the first link still stands.
  const send: Send = async ({ key, delivery_key }, cutOff) => {
    const letterhead = await options.findLetterhead?.();
    const copy = await exclusively(db, (db) => copyLink(db, key));
    if (!copy) return undefined;
    const letter = {
      ...letterOf(copy.person, copy.link, siteUrl(), letterhead),
      from: senderOf(settings),
    };
    const outcome = await transport(letter, delivery_key, cutOff);
    if (outcome.result === 'failed') await endLink(db, copy.link);
    return outcome;
  };
  return startSending(
    { kind: LINK_MAIL, noun: 'A sign-in link', parallel: 1, ready: () => Promise.resolve(send) },
    { records, log, timings },
  );
}
