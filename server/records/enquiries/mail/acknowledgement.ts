/**
 * Tells a visitor that their enquiry has arrived. Anyone can type anyone's address into a form, so
 * it holds nothing that came with the enquiry, and an address gets few.
 */
import { tidyEmail } from '../../../../domain/forms/tidy';
import type { AcknowledgementWording } from '../../../../domain/leads/acknowledgement';
import { DAY, HOUR } from '../../../../domain/time/clock';
import { startMailingLetters, type Draft, type LetterOptions } from '../../../mail/letters';
import { mailboxOf, ONE_ADDRESS } from '../../../mail/mailbox';
import { enqueue } from '../../../mail/messages';
import type { Sending } from '../../../mail/outbox';
import type { Message } from '../../../mail/table';
import { rateLimiter } from '../../../platform/rate-limit';
import { ALLOWANCES, TO_VISITOR, type NewRow, type Store, type Tables } from '../tables';
import { replyAddressOf, type Recipient } from './recipient';

/** In a day, to one mailbox. */
const MOST_TO_ONE = 3;
/** In a day, to all. A flood must not use up the mail account, which the office's mail needs too. */
const MOST_TO_ALL = 200;
/** After this it is no longer news. The outbox's own expiry would in time erase that it went. */
const NEWS_FOR = 6 * HOUR;

export const isStale = (queuedAt: string): boolean => Date.now() - Date.parse(queuedAt) > NEWS_FOR;

const caps = rateLimiter<Tables>({ ...ALLOWANCES, window: DAY });

export interface Wording extends AcknowledgementWording {
  /** The name that it is signed with. */
  firm: string;
}

/** What the dataset has to say. Only `isOff` is asked while an enquiry is being taken. */
export interface Acknowledging {
  /** Whether it was off when Settings were last read. It answers at once. */
  isOff(): boolean;
  /** Nothing while it is off. It throws while the dataset is down. */
  wording(): Promise<Wording | undefined>;
  /** The path of a checker's result, with nothing in it but answers that the checker knows. */
  resultPath(claimed: string): Promise<string | undefined>;
}

/** Queues one for an enquiry from the site, if it is owed one and the caps allow. */
export async function acknowledge(db: Store, row: NewRow): Promise<void> {
  const { id, kind, status, received_at: at } = row;
  const address = tidyEmail(row.email);
  if (kind !== 'enquiry' || status === 'spam' || !ONE_ADDRESS.test(address)) return;
  if (await caps.spend(db, `to:${mailboxOf(address)}`, MOST_TO_ONE)) return;
  if (await caps.spend(db, 'to:all', MOST_TO_ALL)) return;
  await enqueue(db, { kind: TO_VISITOR, key: id, about: id, at });
}

interface AcknowledgementOptions extends LetterOptions {
  acknowledging: Acknowledging;
  recipient: () => Promise<Recipient>;
}

/** Gives nothing while SMTP is not set up. */
export function startAcknowledging(options: AcknowledgementOptions): Sending | undefined {
  const { records, acknowledging, recipient, siteUrl } = options;

  async function write({ about, created_at }: Message): Promise<Draft | undefined> {
    if (isStale(created_at)) return undefined;
    const wording = await acknowledging.wording();
    const office = await recipient();
    const enquiry = await (records as Store)
      .selectFrom('enquiry')
      .select(['email', 'reference', 'checker_result'])
      .where('id', '=', about)
      .where('locked_until', 'is', null)
      .where('status', '!=', 'spam')
      .executeTakeFirst();
    if (!wording || !enquiry) return undefined;

    const { email, reference, checker_result: claimed } = enquiry;
    const result = claimed && (await acknowledging.resultPath(claimed));
    const button = 'See your compliance check';
    const { host } = new URL(siteUrl());
    return {
      to: [tidyEmail(email)],
      replyTo: replyAddressOf(office),
      isReply: true,
      subject: `${wording.subject} (${reference})`,
      paragraphs: [
        { heading: wording.subject },
        ...wording.text.split(/\n\s*\n/),
        { strong: `Your reference is ${reference}.` },
        ...(result ? [{ button, address: siteUrl() + result }] : []),
        ...(wording.firm ? [wording.firm] : []),
        {
          small: `This address was given with an enquiry on ${host}. If that was not you, you need do nothing.`,
        },
      ],
    };
  }
  return startMailingLetters({ kind: TO_VISITOR, noun: 'An acknowledgement', write }, options);
}
