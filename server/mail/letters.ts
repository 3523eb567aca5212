/** The mail that the site writes itself. It goes by SMTP alone: the mail API takes only enquiries. */
import escapeHtml from 'escape-html';
import type { Log } from '../platform/log';
import type { Settings } from '../platform/settings';
import { onLetterhead, type FindLetterhead } from './letterhead';
import { startSending, type Send, type Sending } from './outbox';
import { TIMINGS, type Timings } from './retry';
import { senderOf, smtp } from './smtp';
import type { AnyRecords, Message } from './table';

/** An address to open. HTML shows `label` in its place, and both parts have `note` under that. */
export interface Link {
  address: string;
  label?: string;
  note?: string;
}

export type Paragraph = string | { strong: string } | { small: string } | Link;

export interface Draft {
  to: string[];
  replyTo?: string;
  subject: string;
  paragraphs: Paragraph[];
  /** Set when it answers something that its recipient sent. */
  isReply?: boolean;
  /** Called after a try that is known to have sent nothing. */
  onFailure?: () => Promise<unknown>;
}

export interface Writer {
  kind: string;
  /** What the log calls one, such as "A sign-in link". */
  noun: string;
  /** Called at each try. It gives nothing for a message that is no longer wanted. */
  write(message: Message): Promise<Draft | undefined>;
}

export interface LetterOptions {
  records: AnyRecords;
  settings: Pick<Settings, 'mail' | 'siteUrl'>;
  log: Log;
  /** The site's address, for links. With PORT=0 it is known only once the site listens. */
  siteUrl: () => string;
  findLetterhead?: FindLetterhead;
  timings?: Partial<Timings>;
}

function inText(paragraph: Paragraph): string {
  if (typeof paragraph === 'string') return paragraph;
  if ('strong' in paragraph) return paragraph.strong;
  if ('small' in paragraph) return paragraph.small;
  return [paragraph.label, paragraph.note, paragraph.address].filter(Boolean).join('\n');
}

function inHtml(paragraph: Paragraph): string {
  if (typeof paragraph === 'string') return escapeHtml(paragraph).replaceAll('\n', '<br>');
  if ('strong' in paragraph) return `<strong>${escapeHtml(paragraph.strong)}</strong>`;
  if ('small' in paragraph) return `<small>${escapeHtml(paragraph.small)}</small>`;
  const { address, label = address, note } = paragraph;
  const link = `<a href="${escapeHtml(address)}">${escapeHtml(label)}</a>`;
  return note ? `${link}<br>${escapeHtml(note)}` : link;
}

/** Sends what a writer drafts, as text and on the letterhead. It gives nothing without SMTP. */
export function startMailingLetters(writer: Writer, options: LetterOptions): Sending | undefined {
  const { records, settings, log } = options;
  if (!settings.mail.smtpUrl) return undefined;
  const timings = { ...TIMINGS, ...options.timings };
  const transport = smtp(settings.mail.smtpUrl, settings.siteUrl, timings);

  const send: Send = async (message, cutOff) => {
    const letterhead = await options.findLetterhead?.();
    const draft = await writer.write(message);
    if (!draft) return undefined;
    const { paragraphs, isReply, onFailure, ...heading } = draft;
    const letter = {
      ...heading,
      from: senderOf(settings),
      text: `${paragraphs.map(inText).join('\n\n')}\n`,
      html: onLetterhead(paragraphs.map((one) => `<p>${inHtml(one)}</p>\n`).join(''), letterhead),
      // RFC 3834: so that no other machine answers it.
      headers: { 'Auto-Submitted': isReply ? 'auto-replied' : 'auto-generated' },
    };
    const outcome = await transport(letter, message.delivery_key, cutOff);
    if (outcome.result === 'failed') await onFailure?.();
    return outcome;
  };
  const { kind, noun } = writer;
  const ready = (): Promise<Send> => Promise.resolve(send);
  return startSending({ kind, noun, parallel: 1, ready }, { records, log, timings });
}
