import { isChosen, sectorsDiffer, UNLISTED } from '../../../../domain/compliance/activity';
import type { Check } from '../../../../domain/compliance/check';
import { showColours } from '../../../../domain/compliance/standing';
import { STATES } from '../../../../domain/compliance/states';
import type { Category, Sector } from '../../../../domain/compliance/trades';
import { allOf } from '../../../../domain/indian-format';

/** A site's category, as the visitor is told it. */
export interface CategoryWords {
  /** Empty when it is not known. */
  colours: Category[];
  /** How we know, or why we do not. */
  basis: string;
  /** What the visitor should not miss: a difference, or a doubt. */
  cautions: string[];
  notes: string[];
}

const NAMED_ENTRIES = 3;

function entries(sectors: Sector[]): string {
  const ids = sectors.map(({ id }) => id);
  if (ids.length === 1) return `entry ${ids[0]}`;
  return ids.length > NAMED_ENTRIES
    ? `${ids.length} entries from ${ids[0]} to ${ids.at(-1)}`
    : `entries ${allOf(ids)}`;
}

/** What is in doubt about these rows of the list. */
export function doubtsAbout(sectors: Sector[]): string[] {
  const inferred =
    'It is in the exempt schedule but not in CPCB’s list, so its colour is inferred.';
  return [
    ...new Set(sectors.flatMap(({ doubt, isInferred }) => doubt ?? (isInferred ? inferred : []))),
  ];
}

/** Who gives these rows their colour, with the verb. */
function listSays(sectors: Sector[], verb: string): string {
  return sectors.every(({ isInferred }) => isInferred)
    ? `Our reading of the exempt schedule ${verb}`
    : `CPCB’s list ${verb}, at ${entries(sectors)}`;
}

function misfit({ activity, standing: { sectors } }: Check): string | false {
  if (!isChosen(activity) || !activity.misfits) return false;
  const chosen = `The built-up area that you gave does not fit CPCB’s ${entries(activity.misfits)}`;
  return sectors[0]
    ? `${chosen}, so we have gone by ${entries(sectors)}.`
    : `${chosen}. That does not make it White: your Board decides.`;
}

function basisOf({ activity, board, asks, standing: { given, sectors, listed } }: Check): string {
  if (given) {
    const agrees = listed.length === 1 && listed[0] === given;
    return `As you gave it from your consent.${agrees ? ` ${listSays(sectors, 'agrees')}.` : ''}`;
  }
  if (board?.categoryList === 'own') {
    return `${STATES[board.state]} has its own list of activities, so CPCB’s colour is not your answer.`;
  }
  if (listed.length > 1)
    return `It depends on which kind yours is, among CPCB’s ${entries(sectors)}.`;
  if (listed.length === 1) {
    const list = sectors.every(({ isInferred }) => isInferred) ? 'our' : 'CPCB’s';
    return `By ${list} ${entries(sectors)}.`;
  }
  if (activity === UNLISTED) {
    return 'A trade that is not in CPCB’s list is not White for that reason. Your Board decides its category.';
  }
  return asks.sector && !isChosen(activity)
    ? 'It follows from your trade, and is printed on any consent that you hold.'
    : 'It is printed on any consent that you hold.';
}

export function categoryWords(check: Check): CategoryWords {
  const { board, standing } = check;
  const { given, sectors, listed, isExempt } = standing;
  const differs = given && listed.length > 0 && !listed.includes(given);
  const [only] = sectorsDiffer(sectors) ? [] : sectors;
  const schedule = allOf(sectors.flatMap(({ exemptEntry }) => exemptEntry?.toString() ?? []));
  return {
    colours: given ? [given] : listed,
    basis: basisOf(check),
    cautions: [
      board?.categoryList !== 'own' && misfit(check),
      differs &&
        `${listSays(sectors, `says ${showColours(listed)}`)}. We have gone by your consent, but the list was redrawn in 2025, so ask your Board which holds.`,
      differs &&
        isExempt === null &&
        'Only an activity in the exempt schedule needs no consent, whatever its colour.',
      ...doubtsAbout(sectors),
    ].filter((caution) => typeof caution === 'string'),
    notes: [
      only &&
        isExempt &&
        `The schedule of activities that need no consent has it at number ${schedule}.${sectors[1] ? '' : ` Check that this is what you do: ‘${only.wording}’.`}`,
      board?.categoryList === 'extended' &&
        !given &&
        `${STATES[board.state]} adds sectors of its own to the list.`,
    ].filter((note) => typeof note === 'string'),
  };
}
