/** What an advert or a mailing puts on a link. The script in every page holds this, so keep it small. */

export const CAMPAIGN_PARAMETERS = [
  'utm_source',
  'utm_medium',
  'utm_campaign',
  'utm_term',
  'utm_content',
  'utm_id',
  'gclid',
] as const;

/** The field in which a form sends its visitor's arrival, written as a query. */
export const ARRIVAL_FIELD = 'arrival';

/** Those of the parameters that a query gives a value. */
export function campaignIn(search: string): [name: string, value: string][] {
  const query = new URLSearchParams(search);
  return CAMPAIGN_PARAMETERS.flatMap((name) => {
    const value = query.get(name);
    return value ? [[name, value]] : [];
  });
}

const partsOf = (address: string): string[] => /^([^?#]*)\??([^#]*)(.*)/s.exec(address) ?? [];

/** Where a redirect leads, with the campaign of the address that was asked for in place of its own. */
export function keepingCampaign(to: string, asked: string): string {
  const [, path, query = '', fragment] = partsOf(to);
  const present = new URLSearchParams(query);
  const lacking = campaignIn(partsOf(asked)[2] ?? '').filter(
    ([name, value]) => present.get(name) !== value,
  );
  if (lacking.length === 0) return to;
  const added = new URLSearchParams(lacking);
  // The rest stays as it was written, since another site may depend on its spelling.
  const rest = query.split('&').filter((pair) => pair && !added.has(pair.replace(/=.*/s, '')));
  return `${path}?${[...rest, added.toString()].join('&')}${fragment}`;
}
