import { quoted, UNSURE, valuesOf } from './answers';
import type { Figure } from './figures/read-figure';
import { plainly, UnclearAnswer } from '../read-number';
import type { Sector, Trade } from './trades';

export const UNLISTED = 'unlisted';

/** A trade, and the variants that the visitor's may be: one, or several if they could not say. */
export interface ChosenTrade {
  trade: Trade;
  sectors: Sector[];
  /** The variants that they chose, when their built-up area fits none of them. */
  misfits?: Sector[];
}

/** What the visitor makes or does. */
export type Activity = ChosenTrade | typeof UNLISTED | typeof UNSURE;

export const isChosen = (activity: Activity | undefined): activity is ChosenTrade =>
  typeof activity === 'object';

/** The value of `sector` that means one of these. */
export const sectorValue = (sectors: Sector[]): string => sectors.map(({ id }) => id).join(',');

/** Whether the choice among these makes a difference to the category, or to needing a consent. */
export function sectorsDiffer(sectors: Sector[]): boolean {
  const kinds = sectors.map(({ category, exemptEntry }) => `${category} ${exemptEntry === null}`);
  return new Set(kinds).size > 1;
}

/** The `sector` in an address. A site that has no trades ignores it. Throws UnclearAnswer. */
export function readActivity(query: URLSearchParams, trades: Trade[]): Activity | undefined {
  const typed = valuesOf(query, 'sector').flatMap((value) => value.split(','));
  const ids = [...new Set(typed.map(plainly).filter(Boolean))];
  const [first] = ids;
  if (first === undefined || trades.length === 0) return undefined;
  if (ids.length === 1 && (first === UNSURE || first === UNLISTED)) return first;

  const tradeWith = (id: string): Trade | undefined =>
    trades.find(({ sectors }) => sectors.some((sector) => sector.id.toLowerCase() === id));
  const trade = tradeWith(first);
  const stray = ids.find((id) => !trade || tradeWith(id) !== trade);
  if (trade && stray === undefined) {
    return { trade, sectors: trade.sectors.filter(({ id }) => ids.includes(id.toLowerCase())) };
  }
  const unknown = ids.find((id) => id !== UNSURE && id !== UNLISTED && !tradeWith(id));
  throw new UnclearAnswer(
    unknown === undefined
      ? 'Choose only one trade.'
      : `${quoted(unknown.toUpperCase())} is not an entry in our list of trades. Look for your trade again.`,
  );
}

/** A typed area decides among variants that are told apart by area. It may leave none. */
export function fitToArea(
  activity: Activity | undefined,
  builtUp?: Figure | null,
): Activity | undefined {
  if (!isChosen(activity) || !builtUp) return activity;
  const { value } = builtUp;
  const fits = ({ area }: Sector): boolean =>
    !area || (value.gte(area.from) && (area.below === Infinity || value.lt(area.below)));
  const { trade, sectors } = activity;
  if (sectors.some(fits)) return { trade, sectors: sectors.filter(fits) };
  return {
    trade,
    sectors: trade.sectors.filter((each) => each.area && fits(each)),
    misfits: sectors,
  };
}

/** What follows a trade's title to say which variant is meant, if anything need. */
export function showVariant({ trade, sectors }: ChosenTrade): string {
  const [only, another] = sectors;
  if (another) return sectorsDiffer(sectors) ? ' (not sure which kind)' : '';
  return only && trade.sectors.length > 1 ? `: ${only.label}` : '';
}

export function showActivity(activity: Activity): string {
  if (isChosen(activity)) return activity.trade.title + showVariant(activity);
  return activity === UNLISTED ? 'Not in the list' : 'Not sure';
}
