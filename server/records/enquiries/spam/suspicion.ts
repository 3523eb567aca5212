import type { Kind, NewEnquiry } from '../enquiry';
import { folded } from '../../../platform/text';
import { readLinks } from './links';
import { randomnessOf } from './random-letters';
import {
  FOREIGN_SCRIPT,
  HINGLISH,
  INDIAN_SCRIPT,
  OUR_TRADE,
  PATTER,
  SALES_TALK,
  URGING,
} from './wording';

type Sent = Omit<NewEnquiry, 'address'>;
type Signal = [weight: number, sign: string];

const HOLD_AT = 3;
const MANY_SITES = 6;

const total = (signals: Signal[]): number => signals.reduce((sum, [weight]) => sum + weight, 0);

const countLetters = (text: string): number => text.match(/[\p{L}\p{M}]/gu)?.length ?? 0;

/** What only a program does. Nothing else in the enquiry makes up for it. */
function signsOfRobot({ name, city, number, subject, message }: Sent, texts: string[]): Signal[] {
  const weigh = (text: string, sure: number, likely: number): number =>
    ({ sure, likely, no: 0 })[randomnessOf(text) ?? 'no'];
  // Any one of these may be initials or a code, and a hurried client may mash the keys for a message.
  const random =
    weigh(name, 3, 1.5) +
    // The worst one only: several answers may each be a code, such as a consent's number.
    Math.max(...texts.map((text) => weigh(text, 2, 1.5))) +
    weigh(number, 2, 1.5) +
    weigh(city, 2, 1) +
    weigh(subject, 1, 0.5);
  const hasMarkup = /\[(?:url|link)[=\]]|<a\s+href=/i.test(`${subject} ${message}`);
  return [
    [random, 'random letters in place of words'],
    [/https?:\/\//i.test(name) ? HOLD_AT : 0, 'a link in place of a name'],
    [hasMarkup ? HOLD_AT : 0, 'forum link markup'],
  ];
}

function isMostly(script: RegExp, text: string): boolean {
  return (text.match(script)?.length ?? 0) > countLetters(text) / 2;
}

/** What is taken off for writing of the firm's own subjects, or in an Indian language. */
function creditFor({ subject, message }: Sent): number {
  const isClients = (text: string): boolean => {
    const { rest } = readLinks(folded(text));
    return OUR_TRADE.test(rest) || HINGLISH.test(rest) || isMostly(INDIAN_SCRIPT, rest);
  };
  // The page may have filled in the subject.
  return isClients(message) ? 2 : Number(isClients(subject));
}

function signsInWording({ name, email, subject, message }: Sent): Signal[] {
  const { strange, sites, isShady, rest } = readLinks(
    folded(`${subject} ${message}`),
    folded(email),
  );
  const found = (patterns: RegExp[]): string[] =>
    patterns.flatMap((pattern) => pattern.exec(`${folded(name)} ${rest}`)?.[0] ?? []);
  const offers = found(SALES_TALK);
  const lesser = [...found(URGING), ...(offers.length > 0 ? found(PATTER) : [])];
  const letters = countLetters(rest);
  const isBare = letters < 20 * sites;
  const isList =
    sites >= MANY_SITES ||
    (isBare && sites >= 3) ||
    (strange >= MANY_SITES && letters < 3 * strange);

  return [
    [
      isList ? HOLD_AT + Number(isBare) : Math.min(strange, 1) + Number(isShady) + Number(isBare),
      strange > 1 ? `${strange} links` : 'a link',
    ],
    [
      2 * offers.length + lesser.length,
      `sales talk (${[...new Set([...offers, ...lesser])].join(', ')})`,
    ],
    [isMostly(FOREIGN_SCRIPT, rest) ? HOLD_AT : 0, 'words in a script not used in India'],
  ];
}

/**
 * Why an enquiry looks like spam, in words for staff, or nothing. A link or a phrase alone is
 * never enough: clients link to their documents, and a held enquiry is answered late.
 */
export function findSuspicion(sent: Sent, kind: Kind = 'enquiry'): string | undefined {
  if (sent.trap?.trim()) return 'It filled in a hidden field that people do not see.';

  // A choice is in the firm's own words, and would speak well of any robot that made it.
  const answers = (sent.answers ?? []).filter(({ isOwnWords }) => isOwnWords);
  const texts = [sent.message, ...answers.map(({ answer }) => answer)];
  const enquiry = { ...sent, message: texts.join('\n') };

  // An applicant may well have worked in marketing, and has brought a CV.
  const wording = kind === 'enquiry' ? signsInWording(enquiry) : [];
  const robot = signsOfRobot(enquiry, texts);
  const signals = [
    ...(total(robot) >= HOLD_AT ? robot : []),
    ...(total(wording) - creditFor(enquiry) >= HOLD_AT ? wording : []),
  ];
  const signs = signals.filter(([weight]) => weight > 0).map(([, sign]) => sign);
  return signs.length > 0 ? `It has ${signs.join(' and ')}.` : undefined;
}
