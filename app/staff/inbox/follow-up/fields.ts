import { tidyLine } from '../../../../domain/forms/tidy';
import { readRupees, showRupees } from '../../../../domain/leads/rupees';
import { isDay, yearOf } from '../../../../domain/time/days';
import type { FollowUp } from '../../../../server/records/enquiries';
import { asStatus } from '../labels';

export type FieldName = keyof FollowUp;
/** Fields as a form holds them. */
export type Texts = Partial<Record<FieldName, string>>;
type Reading<Value> = { value: Value } | { problem: string };

export const MAX_REASON_LENGTH = 200;
export const FIRST_YEAR = 2020;
export const LAST_YEAR = 2099;
/** The choice of no owner, where '' is no choice. */
export const NO_OWNER = 'nobody';

const READERS: { [Name in FieldName]: (text: string) => Reading<FollowUp[Name]> } = {
  status(text) {
    const value = asStatus(text);
    return value ? { value } : { problem: 'Choose a status.' };
  },
  lostReason: (value) =>
    [...value].length > MAX_REASON_LENGTH
      ? { problem: `Use at most ${MAX_REASON_LENGTH} characters.` }
      : { value },
  ownerId: (text) => ({ value: text || null }),
  nextActionOn: (text) =>
    !text || (isDay(text) && yearOf(text) >= FIRST_YEAR && yearOf(text) <= LAST_YEAR)
      ? { value: text || null }
      : { problem: `Choose a date from ${FIRST_YEAR} to ${LAST_YEAR}.` },
  quotedRupees(text) {
    const read = readRupees(text);
    return 'problem' in read ? read : { value: read.rupees };
  },
};

export const FIELD_NAMES = Object.keys(READERS) as FieldName[];

export function readField<Name extends FieldName>(
  name: Name,
  typed: string,
): Reading<FollowUp[Name]> {
  return READERS[name](tidyLine(typed));
}

/** Whether two texts say the same, as `2L` and `₹2,00,000` do. */
export function isSame(name: FieldName, one: string, other: string): boolean {
  const [first, second] = [readField(name, one), readField(name, other)];
  return 'value' in first && 'value' in second && first.value === second.value;
}

export function textsOf(lead: FollowUp): Required<Texts> {
  return {
    status: lead.status,
    lostReason: lead.lostReason,
    ownerId: lead.ownerId ?? '',
    nextActionOn: lead.nextActionOn ?? '',
    quotedRupees: lead.quotedRupees === null ? '' : showRupees(lead.quotedRupees),
  };
}

/** A form carries what its fields held when it was drawn, so that the server can tell who missed what. */
export const writeSeen = (seen: Texts): string => new URLSearchParams(seen).toString();

export function readSeen(written: string): Texts {
  const seen = [...new URLSearchParams(written)];
  return Object.fromEntries(seen.filter(([name]) => FIELD_NAMES.some((known) => known === name)));
}

export function readFields(texts: Texts): { values: Partial<FollowUp>; errors: Texts } {
  const values: Record<string, unknown> = {};
  const errors: Texts = {};
  for (const name of FIELD_NAMES) {
    if (texts[name] === undefined) continue;
    const read = readField(name, texts[name]);
    if ('value' in read) values[name] = read.value;
    else errors[name] = read.problem;
  }
  return { values, errors };
}
