/** How a visitor came to the site. It is all in the address of their first page, or its referrer. */

/** The parameters that an advert or a mailing puts on a link. */
export const CAMPAIGN_PARAMETERS = [
  'utm_source',
  'utm_medium',
  'utm_campaign',
  'utm_term',
  'utm_content',
  'utm_id',
  'gclid',
] as const;

/** `referrer` is another site's host, and `landing_page` a path of ours. What is unknown is ''. */
export const ARRIVAL_FIELDS = [...CAMPAIGN_PARAMETERS, 'referrer', 'landing_page'] as const;

export type Arrival = Record<(typeof ARRIVAL_FIELDS)[number], string>;

export const NO_ARRIVAL = Object.fromEntries(ARRIVAL_FIELDS.map((name) => [name, ''])) as Arrival;

/** The name under which the report counts both a visit and its lead. */
export function sourceOf({ utm_source, gclid, referrer }: Arrival): string {
  return utm_source.toLowerCase() || (gclid && 'google ads') || referrer || 'direct';
}

/** The same for its campaign, or '' if it had none. */
export function campaignOf({ utm_campaign }: Arrival): string {
  return utm_campaign.toLowerCase();
}
