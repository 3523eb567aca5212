import { useSite } from '~/content/use-site';
import { usePageFact } from './page-facts';

/** A link that opens a chat with the firm, its first message naming this page. Null with no number. */
export function useWhatsAppHref(): string | null {
  const { whatsapp } = useSite();
  const [title, url] = [usePageFact('og:title'), usePageFact('og:url')];
  if (!whatsapp) return null;
  const about = title ? `this page of your website: ${title}\n${url}` : 'your website.';
  // It bears half of an emoji, where encodeURIComponent throws. But WhatsApp may show a + as it is.
  const query = new URLSearchParams({ text: `Hello, I am writing about ${about}` }).toString();
  return `https://wa.me/${whatsapp}?${query.replaceAll('+', '%20')}`;
}
