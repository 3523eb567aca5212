import { isChosen, type Activity } from './activity';
import type { ChoiceAnswer } from './answers';
import type { Board } from './states';
import { coloursAmong, CATEGORIES, type Category, type Sector } from './trades';
import { oneOf } from '../indian-format';

/** Where a site stands in the classification, and how we know. */
export interface Standing {
  /** Null when it is unknown, or could be any of several. */
  category: Category | null;
  /** What the visitor read from their own consent. It wins. */
  given: Category | null;
  /** The rows of CPCB's list that speak for the site. None do where the state has its own list. */
  sectors: Sector[];
  /** Their colours. Empty when one of them has none. */
  listed: Category[];
  /** Whether it needs no consent. Null when that is open. */
  isExempt: boolean | null;
}

export function coloursOf(sectors: Sector[]): Category[] {
  return sectors.some(({ category }) => category === null) ? [] : coloursAmong(sectors);
}

/** Such as `Red, Orange or Green`. */
export const showColours = (colours: Category[]): string =>
  oneOf(colours.map((colour) => CATEGORIES[colour]));

/** The schedule exempts, not the colour. The colour stands in only where we have no row to look up. */
function exemptionOf(sectors: Sector[], given: Category | null): boolean | null {
  const rows = sectors.filter(({ category }) => !given || category === given);
  const found = new Set(rows.map(({ exemptEntry }) => exemptEntry !== null));
  if (found.size > 0) return found.size === 1 ? found.has(true) : null;
  if (given !== 'white') return given && false;
  // The Board calls it White, and the list does not. Only the schedule can make that an exemption.
  return sectors.every(({ exemptEntry }) => exemptEntry !== null) || null;
}

export function standingOf(
  activity: Activity | undefined,
  board: Board | undefined,
  answer: ChoiceAnswer | undefined,
): Standing {
  const given = (answer?.values[0] as Category | undefined) ?? null;
  const sectors = isChosen(activity) && board?.categoryList !== 'own' ? activity.sectors : [];
  const listed = coloursOf(sectors);
  return {
    category: given ?? (listed.length === 1 ? (listed[0] ?? null) : null),
    given,
    sectors,
    listed,
    isExempt: exemptionOf(sectors, given),
  };
}
