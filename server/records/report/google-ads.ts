/** Won leads as Google Ads imports them: its file of "conversions from clicks". */
import { stringify } from 'csv-stringify/sync';
import { CLICK_DAYS, MAX_CONVERSION_NAME } from '../../../domain/leads/conversions';
import { DAY, INDIA_OFFSET, INDIA_ZONE, stamp } from '../../../domain/time/clock';
import { giveWay } from '../../platform/give-way';
import { textCell } from '../enquiries/inbox/csv';
import type { Store } from '../enquiries/tables';
import { forEachLead } from './leads';

interface Conversion {
  gclid: string;
  wonAt: string;
  rupees: number | null;
  reference: string;
}

export interface Conversions {
  ready: Conversion[];
  leftOut: Record<'noClick' | 'tooOld' | 'unfit', number>;
}

const HEADINGS = [
  ...['Google Click ID', 'Conversion Name', 'Conversion Time', 'Order ID'],
  ...['Conversion Value', 'Conversion Currency', 'Ad User Data', 'Ad Personalization'],
];

/** Google must be given it unchanged, so what a spreadsheet would run cannot be escaped. */
const isInert = (text: string): boolean => textCell(text) === text;

/** The click's own time is not known. The lead's arrival is the latest that it can have been. */
export async function findConversions(store: Store): Promise<Conversions> {
  const oldest = stamp(Date.now() - CLICK_DAYS * DAY);
  const ready: Conversion[] = [];
  const leftOut = { noClick: 0, tooOld: 0, unfit: 0 };
  await forEachLead(store, ['gclid', 'won_at', 'quoted_rupees', 'reference'], 'won', (lead) => {
    const { gclid, won_at: wonAt, quoted_rupees: rupees, reference } = lead;
    if (!gclid) leftOut.noClick++;
    else if (lead.received_at < oldest) leftOut.tooOld++;
    else if (!wonAt || !/^[\w-]+$/.test(gclid) || !isInert(gclid)) leftOut.unfit++;
    else ready.push({ gclid, wonAt, rupees, reference });
  });
  return { ready, leftOut };
}

/** Why this cannot be the name of the conversion, if it cannot. */
export function checkConversionName(name: string): string | undefined {
  if (!name) return 'Enter the name of the conversion action, as it is in Google Ads.';
  if (name.length > MAX_CONVERSION_NAME) {
    return `The name must have at most ${MAX_CONVERSION_NAME} characters.`;
  }
  if (/\p{Cc}/u.test(name)) return 'The name must be on one line, with no tabs.';
  return isInert(name)
    ? undefined
    : 'A spreadsheet would take that name for a formula or a number. In Google Ads, give the action a name that starts with a letter.';
}

/**
 * Google's uploads page also takes the zone in a line above the headings, but its Data Manager
 * wants the headings first. Both take a zone in each time. No byte-order mark comes before them.
 */
export async function writeConversions(ready: Conversion[], name: string): Promise<string> {
  const line = (cells: unknown[]): string => stringify([cells], { record_delimiter: 'windows' });
  let file = line(HEADINGS);
  for (const { gclid, wonAt, rupees, reference } of ready) {
    const time = stamp(Date.parse(wonAt) + INDIA_OFFSET).slice(0, 19) + INDIA_ZONE.replace(':', '');
    // The site asks no visitor for consent to Google's use of their data, so it claims none.
    file += line([gclid, name, time, reference, rupees, rupees === null ? '' : 'INR', '', '']);
    await giveWay();
  }
  return file;
}
