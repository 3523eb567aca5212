import { tidyEmail } from '../../../domain/forms/tidy';
import { A_ROLE } from '../../../domain/roles';
import { startMailingLetters, type Draft, type LetterOptions } from '../../mail/letters';
import type { Sending } from '../../mail/outbox';
import type { Message } from '../../mail/table';
import type { StaffMember } from './details';
import { copyLink, endLink, type OneTimeLink } from './links';
import { exclusively, LINK_MAIL, type StaffDb } from './tables';

const IN_INDIA = { timeZone: 'Asia/Kolkata', dateStyle: 'long', timeStyle: 'short' } as const;

function draftOf(to: StaffMember, link: OneTimeLink, siteUrl: string): Draft {
  const { host } = new URL(siteUrl);
  const until = new Date(link.expiresAt).toLocaleString('en-IN', IN_INDIA);
  const { subject, heading, opening, button, closing } =
    link.purpose === 'invitation'
      ? {
          subject: `Your invitation to ${host}`,
          heading: 'Your invitation',
          opening: `You are invited to work on ${host} as ${A_ROLE[to.role]}.`,
          button: 'Choose your password',
          closing: 'If you did not expect it, you need do nothing.',
        }
      : {
          subject: `Choose a new password for ${host}`,
          heading: 'A new password',
          opening: `A new password was asked for your account on ${host}.`,
          button: 'Choose a new password',
          closing: 'If you do not want one, do nothing: your password stays as it is.',
        };
  const paragraphs = [
    { heading },
    `Hello ${to.name},`,
    opening,
    { button, address: siteUrl + link.path },
    `The link works once, until ${until} (Indian time). ${closing}`,
  ];
  return { to: [tidyEmail(to.email)], subject, paragraphs };
}

/** Mails one-time links. It gives nothing while SMTP is not set up. */
export function startMailingLinks(options: LetterOptions): Sending | undefined {
  const db = options.records as StaffDb;

  // No token is ever stored, so each try makes its own, and only while the first link still stands.
  async function write({ key }: Message): Promise<Draft | undefined> {
    const copy = await exclusively(db, (db) => copyLink(db, key));
    if (!copy) return undefined;
    const { person, link } = copy;
    return {
      ...draftOf(person, link, options.siteUrl()),
      afterwards: ({ result }) => (result === 'failed' ? endLink(db, link) : undefined),
    };
  }
  return startMailingLetters({ kind: LINK_MAIL, noun: 'A sign-in link', write }, options);
}
