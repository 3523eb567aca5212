/** How a visitor came to the site. It is all in the address of their first page, or its referrer. */
import { tidyLine } from '../forms/tidy';
import { CAMPAIGN_PARAMETERS } from './campaign';

/** `referrer` is another site's host, and `landing_page` a path of ours. What is unknown is ''. */
export const ARRIVAL_FIELDS = [...CAMPAIGN_PARAMETERS, 'referrer', 'landing_page'] as const;

export type Arrival = Record<(typeof ARRIVAL_FIELDS)[number], string>;

export const NO_ARRIVAL = Object.fromEntries(ARRIVAL_FIELDS.map((name) => [name, ''])) as Arrival;

/** A `utm_` value is cut to this many characters. */
export const MAX_TAG_LENGTH = 150;

/** Part of one of these would be a wrong one, so whatever does not fit is left out whole. */
const GCLID = /^[\w-]{1,500}$/;
const OWN_PATH = /^\/(?!\/)[\w.~%/-]{0,199}$/;
const HOST = /^(?=.{1,100}$)[\w-]+(\.[\w-]+)*$/;

/** `www.`, and what sites put before their name for phones and for links that lead away. */
const PREFIXES = /^((www|l|lm|m|mobile)\.)+(?=.+\.)/;
const GOOGLE_ABROAD = /^google\.(com?\.)?\w+$/;
const GMAIL_APP = 'com.google.android.gm';

/** One name for a site, by whichever of its hosts or its Android app it was reached. */
export function siteOf(address: string): string {
  if (!URL.canParse(address)) return '';
  const { protocol, hostname } = new URL(address);
  const host = hostname.toLowerCase().replace(/\.$/, '');
  if (!HOST.test(host)) return '';
  if (protocol === 'android-app:') {
    // An app is named by its maker's domain, backwards.
    return host === GMAIL_APP ? 'mail.google.com' : host.split('.', 2).reverse().join('.');
  }
  if (!/^https?:$/.test(protocol)) return '';
  return host.replace(PREFIXES, '').replace(GOOGLE_ABROAD, 'google.com');
}

/**
 * An arrival that is fit to store, from a query that anybody may have written. Its `referrer` is
 * an address, and `ownSites` are the `siteOf` each address that this site answers at.
 */
export function readArrival(query: URLSearchParams, ownSites: readonly string[]): Arrival {
  const given = (name: keyof Arrival): string => query.get(name) ?? '';
  const whole = (pattern: RegExp, text = ''): string => (pattern.test(text) ? text : '');
  const tag = (name: keyof Arrival): string =>
    [...tidyLine(given(name))].slice(0, MAX_TAG_LENGTH).join('').trimEnd();
  const referrer = siteOf(given('referrer'));
  return {
    ...(Object.fromEntries(CAMPAIGN_PARAMETERS.map((name) => [name, tag(name)])) as Arrival),
    gclid: whole(GCLID, given('gclid').trim()),
    referrer: ownSites.includes(referrer) ? '' : referrer,
    landing_page: whole(OWN_PATH, given('landing_page').split(/[?#]/)[0]),
  };
}

/** The query that `readArrival` turns back into this arrival. */
export function writeArrival({ referrer, ...rest }: Arrival): string {
  const fields = Object.entries({ ...rest, referrer: referrer && `https://${referrer}` });
  return new URLSearchParams(fields.filter(([, value]) => value)).toString();
}

/**
 * The name under which the report counts both a visit and its lead. A visit is direct only if its
 * first page was seen to have no campaign and no referrer. With less to go on, the name is ''.
 */
export function sourceOf({ utm_source, gclid, referrer, landing_page }: Arrival): string {
  return (
    utm_source.toLowerCase() || (gclid && 'google ads') || referrer || (landing_page && 'direct')
  );
}

/** The same for its campaign, or '' if it had none. */
export function campaignOf({ utm_campaign }: Arrival): string {
  return utm_campaign.toLowerCase();
}
