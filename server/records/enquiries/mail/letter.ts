import escapeHtml from 'escape-html';
import { tidyEmail } from '../../../../domain/forms/tidy';
import { onLetterhead, PLAIN_LETTERHEAD, type Letterhead } from '../../../mail/letterhead';
import type { Payload } from '../../../mail/mail-api';
import { ONE_ADDRESS } from '../../../mail/mailbox';
import { inHtml } from '../../../mail/paragraphs';
import type { Letter } from '../../../mail/smtp';
import { folded, oneLine } from '../../../platform/text';
import { answersInText, type Answer } from '../enquiry';
import type { NewRow } from '../tables';

/** An enquiry with its addresses, which only the server sets. */
export interface Mail {
  enquiry: NewRow;
  /** The files that came with it. They are never mailed. */
  files?: { question: string; file_name: string }[];
  to: string;
  cc?: string;
  /** MAIL_FROM. It is ours, never the visitor's. */
  from?: string;
  /** The site's address, for links. */
  siteUrl: string;
  letterhead?: Letterhead;
}

function mailboxes(list = ''): string[] {
  return list.split(/[,;]/).map(tidyEmail).filter(Boolean);
}

/** The visitor's words. No file is ever mailed, so it says where to find any. */
function messageOf({ enquiry, files = [], siteUrl }: Mail): string {
  const inbox = `in the inbox: ${siteUrl}/staff/inbox/${enquiry.id}`;
  const named = files.map(({ question, file_name }) => ({ question, answer: file_name }));
  const paragraphs = [
    enquiry.message,
    answersInText([...(JSON.parse(enquiry.answers) as Answer[]), ...named]),
    enquiry.kind === 'application' && `The CV is ${inbox}`,
    files.length > 0 && `${files.length > 1 ? 'The files are' : 'The file is'} ${inbox}`,
  ];
  return paragraphs.filter(Boolean).join('\n\n');
}

function details({ enquiry }: Mail): [label: string, value: string][] {
  const all = {
    Name: enquiry.name,
    'E-mail': enquiry.email,
    Phone: enquiry.number,
    City: enquiry.city,
    Reference: enquiry.reference,
    Form: enquiry.form,
    Service: enquiry.service,
    Page: enquiry.page,
    'Compliance check': enquiry.checker_result,
  };
  return Object.entries(all).flatMap(([label, value]) => (value ? [[label, oneLine(value)]] : []));
}

const subjectOf = ({ enquiry }: Mail): string => oneLine(enquiry.subject) || 'Enquiry';

function plainText(mail: Mail): string {
  const lines = details(mail).map(([label, value]) => `${label}: ${value}`);
  return `${lines.join('\n')}\n\n${messageOf(mail)}\n`;
}

function html(mail: Mail): string {
  const { enquiry, siteUrl, letterhead: { palette } = PLAIN_LETTERHEAD } = mail;
  const rows = details(mail).map(
    ([label, value]) =>
      `<tr><th align="left" valign="top" width="90" style="padding:3px 16px 3px 0">${label}</th><td style="padding:3px 0">${escapeHtml(value)}</td></tr>`,
  );
  const message = escapeHtml(messageOf(mail)).replaceAll('\n', '<br>\n');
  const address = `${siteUrl}/staff/inbox/${enquiry.id}`;
  return `${inHtml({ heading: subjectOf(mail) }, palette)}
<table cellpadding="0" cellspacing="0">\n${rows.join('\n')}\n</table>
<p>${message}</p>
${inHtml({ button: 'Open it in the inbox', address }, palette)}
`;
}

/** The mail as staff read it, by SMTP or in an .eml file. */
export function letterOf(mail: Mail): Letter {
  const { enquiry } = mail;
  const to = mailboxes(mail.to);
  const name = oneLine(enquiry.name);
  const address = tidyEmail(enquiry.email);
  return {
    from: mail.from ?? to[0] ?? mail.to,
    to,
    cc: mailboxes(mail.cc),
    replyTo: ONE_ADDRESS.test(address) ? { name, address } : undefined,
    subject: `${subjectOf(mail)} (from ${name})`,
    date: new Date(enquiry.received_at),
    text: plainText(mail),
    html: onLetterhead(html(mail), mail.letterhead),
  };
}

/** The API has no key for what an enquiry is about, so the message says what the visitor did not. */
function withContext(mail: Mail): string {
  const { subject, message, service, form, reference, checker_result: result } = mail.enquiry;
  const isUnsaid = (text: string): boolean =>
    ![subject, message].some((typed) => folded(typed).includes(folded(text)));
  const lines = [
    isUnsaid(result) && `Compliance check: ${mail.siteUrl}${oneLine(result)}`,
    isUnsaid(service) && `Service: ${oneLine(service)}`,
    isUnsaid(form) && `Form: ${oneLine(form)}`,
    // The payload of the site's own form is a contract.
    form && `Reference: ${reference}`,
  ];
  return [messageOf(mail), lines.filter(Boolean).join('\n')].filter(Boolean).join('\n\n');
}

/** The mail as the mail API takes it. */
export function payloadOf(mail: Mail): Payload {
  const { name, city, number, subject } = mail.enquiry;
  const email = tidyEmail(mail.enquiry.email);
  const messsage = withContext(mail);
  return { name, email, city, number, subject, messsage, toMail: mail.to, ccMail: mail.cc };
}
