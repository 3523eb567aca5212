/** Which addresses that have no page are worth showing to staff, and safe to keep. */
import { REMINDERS_PATH } from '../features';
import { checkOldAddress, comparablePath, comparableQuery } from './redirects';

export const MISSING_LIST_PATH = '/staff/report/missing';
/** The Studio's template for a redirect whose old address is known. */
export const REDIRECT_TEMPLATE = 'redirect-from';

/** An address is forgotten when nobody has opened it for this many days. */
export const MISSING_DAYS = 30;
/** In letters, not escapes. */
export const MAX_MISSING_LENGTH = 300;

const ENDING = /\.([a-z][a-z\d]*)$/;
/** Pages, and the files that a page links to. Robots ask for settings, backups and source maps. */
const OPENED =
  /^(?:[sx]?html?|php\d?|aspx?|jsp|cfm|pdf|docx?|xlsx?|pp[st]x?|od[tsp]|rtf|jpe?g|png|gif|webp|mp[34])$/;

const PROBES = [
  // Hidden files, ways out of a folder, scripts and injections.
  /\/\.|[<>{}|`^$*"%;\ufffd]|~$/,
  // Of WordPress's own folders, only that of the uploads was ever for visitors.
  /\/wp-(?!content\/uploads\/.+\.(?!php)\w+$)|\/(?:xmlrpc|phpinfo|phpmyadmin|cgi-bin)|^\/_/,
  /\/(?:admin|administrator|adminer|login|signin|config|install|setup|shell|phpunit)(?:$|[/.])/,
  /^\/(?:wp|wordpress|old|new|backup|test|temp|pma|vendor|actuator|owa|console|server-status)$/,
  /^\/(?:actuator|owa|autodiscover)\/|^\/(?:info|test|\w{1,2})\.php$/,
  /\/(?:favicon|apple-touch-icon)[^/]*$/,
];

const PERSONAL = [
  // An e-mail address, or a query that has lost its question mark.
  /[@=]/,
  /(?<!\d)(?:91|0)?[6-9]\d{4}[ -]?\d{5}(?!\d)/,
  // A key: a long run in which letters and digits take turns, or a UUID.
  /(?=[a-z\d]{16})(?:\d+[a-z]+){3}|[\da-f]{8}(?:-[\da-f]{4}){3}/,
];

/** The parameters by which older sites chose a page. A number too short for a phone's, or a word. */
const CHOOSING = [
  /^(?:p|page|pg|cat|prod|product|item|post|article|news|service|(?:page|post|attachment|article|news|product|service|cat|item|p|c)?_?id)=\d{1,7}$/,
  /^(?:p|page|pg|pagename|cat|category|option|view|section|service|slug|prod|product)=[a-z][a-z_-]{0,49}$/,
];

/** A path that holds nothing private, in the form in which redirects compare it. */
export function keptPath(asked: string): string | undefined {
  const path = comparablePath(asked);
  const isFit =
    path.length <= MAX_MISSING_LENGTH &&
    // A subscriber's own pages are there.
    !path.includes(`${REMINDERS_PATH}/`) &&
    (path === '/' || checkOldAddress(path) === true) &&
    ![...PROBES, ...PERSONAL].some((pattern) => pattern.test(path));
  return isFit ? path : undefined;
}

/** What staff are shown for a request that found nothing. Nothing, for a probe or what is private. */
export function missingAddress(asked: string): string | undefined {
  const path = keptPath(asked);
  if (!path || !OPENED.test(ENDING.exec(path)?.[1] ?? 'html')) return undefined;
  const pairs = comparableQuery(asked).filter((pair) => CHOOSING.some((form) => form.test(pair)));
  const address = pairs.length > 0 ? `${path}?${pairs.join('&')}` : path;
  return address === '/' || address.length > MAX_MISSING_LENGTH ? undefined : address;
}

const FILLERS = ['a', 'the', 'our', 'us'];

/** The words by which an address named its page: none for `/page.php?id=2`. */
export function wordsIn(address: string): string[] {
  const [path = '', query = ''] = address.split('?');
  const names = [...path.replace(ENDING, '').split('/'), ...new URLSearchParams(query).values()];
  const last = names.filter((name) => !/^(?:\d*|index|default|page|amp|feed)$/.test(name)).at(-1);
  return last?.match(/[\p{L}\p{M}\p{N}]+/gu)?.filter((word) => !FILLERS.includes(word)) ?? [];
}
