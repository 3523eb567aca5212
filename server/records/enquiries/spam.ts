import type { NewEnquiry } from './enquiry';
import { folded } from '../../platform/text';

const LINK = /https?:\/\/(?:www\.)?|\bwww\./g;
const MANY_LINKS = 6;
const HOLD_AT = 3;

/** Trades that no client of an environmental consultancy writes about. */
const SALES_TALK = [
  // Alone, SEO is also a Board's Senior Environmental Officer.
  /\bseo (?:services?|experts?|agency|audit|packages?)\b/,
  /\bback-?links?\b/,
  /\bguest post/,
  /\b(?:google|search engine) rankings?\b/,
  /\b(?:website|web|organic) traffic\b/,
  /\bonline casinos?\b|\bfree spins\b/,
  /\b(?:viagra|cialis)\b/,
  /\b(?:bitcoin|crypto|forex) (?:investment|profits?|trading|signals)\b/,
  /\b(?:make|earn) money (?:online|fast|from home)\b/,
  /\bto unsubscribe\b|\bunsubscribe here\b/,
];

/**
 * Why an enquiry looks like spam, in words for staff, or nothing. A link or a phrase alone is
 * never enough: clients link to their documents, and a held enquiry is answered late.
 */
export function findSuspicion(enquiry: Omit<NewEnquiry, 'address'>): string | undefined {
  if (enquiry.trap?.trim()) return 'It filled in a hidden field that people do not see.';

  const text = folded(`${enquiry.subject} ${enquiry.message}`);
  const links = text.match(LINK)?.length ?? 0;
  const phrases = SALES_TALK.flatMap((phrase) => phrase.exec(text)?.[0] ?? []);
  const signals: [weight: number, sign: string][] = [
    [/https?:\/\//i.test(enquiry.name) ? HOLD_AT : 0, 'a link in place of a name'],
    [/\[(?:url|link)[=\]]/.test(text) ? HOLD_AT : 0, 'forum link markup'],
    [links >= MANY_LINKS ? HOLD_AT : Math.min(links, 1), links > 1 ? `${links} links` : 'a link'],
    [2 * phrases.length, `sales talk (${phrases.join(', ')})`],
  ];

  const found = signals.filter(([weight]) => weight > 0);
  const score = found.reduce((sum, [weight]) => sum + weight, 0);
  return score >= HOLD_AT ? `It has ${found.map(([, sign]) => sign).join(' and ')}.` : undefined;
}
