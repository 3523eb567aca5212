import { tidyEmail } from '../../../domain/forms/tidy';
import type { Entry } from '../../../server/records/enquiries';

/** Opens a reply in staff's own mail program. Encoding stops an address from adding a Bcc. */
export function replyLink({ email, subject }: Pick<Entry, 'email' | 'subject'>): string {
  const to = encodeURIComponent(tidyEmail(email)).replace('%40', '@');
  const about = subject.replace(/\s+/g, ' ').trim() || 'Your enquiry';
  return `mailto:${to}?subject=${encodeURIComponent(`Re: ${about}`)}`;
}

/** Opens a chat in staff's own WhatsApp. */
export const whatsAppLink = (mobile: string): string => `https://wa.me/${mobile.replace('+', '')}`;
