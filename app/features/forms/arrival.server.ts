import { readArrival, siteOf, type Arrival } from '../../../domain/leads/arrival';
import { campaignIn } from '../../../domain/leads/campaign';

/** A form's own page was the first only if its address has a campaign. Otherwise nothing is known. */
function fromFormsPage(page: string, ownSites: string[]): URLSearchParams {
  if (!URL.canParse(page) || !ownSites.includes(siteOf(page))) return new URLSearchParams();
  const { search, pathname } = new URL(page);
  const campaign = campaignIn(search);
  return new URLSearchParams(campaign.length > 0 ? [...campaign, ['landing_page', pathname]] : []);
}

/** What the page's script sent of a visitor's arrival, or else what the post itself shows. */
export function arrivalOf(sent: string, { url, headers }: Request, siteUrl: string): Arrival {
  const ownSites = [siteUrl, url].map(siteOf);
  const query = sent
    ? new URLSearchParams(sent)
    : fromFormsPage(headers.get('Referer') ?? '', ownSites);
  return readArrival(query, ownSites);
}
