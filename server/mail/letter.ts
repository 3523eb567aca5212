import escapeHtml from 'escape-html';
import type { SendMailOptions } from 'nodemailer';
import { oneLine } from '../platform/text';
import type { Mail } from './transport';

/** One plain address. Anything else could name a second mailbox, so it stays out of Reply-To. */
const ONE_ADDRESS = /^[^\s\p{Cc}@<>()[\],;:"\\]+@[^\s\p{Cc}@<>()[\],;:"\\]+$/u;

export function mailboxes(list = ''): string[] {
  return list.split(/\s*[,;]\s*/).filter(Boolean);
}

/** The visitor's words. A CV is never mailed, so an application says where to find it. */
export function messageOf({ enquiry, siteUrl }: Mail): string {
  if (enquiry.kind === 'enquiry') return enquiry.message;
  return `${enquiry.message}\n\nThe CV is in the inbox: ${siteUrl}/staff/inbox/${enquiry.id}`.trim();
}

function details({ enquiry }: Mail): [label: string, value: string][] {
  const all = {
    Name: enquiry.name,
    'E-mail': enquiry.email,
    Phone: enquiry.number,
    City: enquiry.city,
    Service: enquiry.service,
    Page: enquiry.page,
    'Compliance check': enquiry.checker_result,
  };
  return Object.entries(all).flatMap(([label, value]) => (value ? [[label, oneLine(value)]] : []));
}

function plainText(mail: Mail): string {
  const lines = details(mail).map(([label, value]) => `${label}: ${value}`);
  return `${lines.join('\n')}\n\n${messageOf(mail)}\n`;
}

function html(mail: Mail): string {
  const rows = details(mail).map(
    ([label, value]) => `<tr><th align="left">${label}</th><td>${escapeHtml(value)}</td></tr>`,
  );
  const message = escapeHtml(messageOf(mail)).replaceAll('\n', '<br>\n');
  return `<table cellpadding="4">\n${rows.join('\n')}\n</table>\n<p>${message}</p>\n`;
}

/** The mail as staff read it, by SMTP or in an .eml file. `from` is ours, never the visitor's. */
export function composeLetter(mail: Mail, from?: string): SendMailOptions {
  const { enquiry } = mail;
  const to = mailboxes(mail.to);
  const name = oneLine(enquiry.name);
  return {
    from: from ?? to[0],
    to,
    cc: mailboxes(mail.cc),
    replyTo: ONE_ADDRESS.test(enquiry.email) ? { name, address: enquiry.email } : undefined,
    subject: `${oneLine(enquiry.subject) || 'Enquiry'} (from ${name})`,
    date: new Date(enquiry.received_at),
    // The same on every try, so that a mailbox can drop a second copy.
    messageId: `<${enquiry.delivery_key}@ermc-site.invalid>`,
    text: plainText(mail),
    html: html(mail),
  };
}
