import type { FieldErrors, FieldRule } from '../../../../domain/forms/form';
import { checkFields } from '../../../../domain/forms/rules';
import type { Inbox, OtherEntry } from '../../../../server/records/enquiries';

const FIELDS = [
  { name: 'name', kind: 'line', required: 'Enter their name' },
  { name: 'number', kind: 'line', required: 'Enter their phone number' },
  { name: 'email', kind: 'email' },
  { name: 'city', kind: 'line' },
  { name: 'service', kind: 'line' },
  { name: 'message', kind: 'passage' },
  { name: 'source', kind: 'line' },
  { name: 'campaign', kind: 'line' },
] as const satisfies FieldRule[];

export type LeadField = (typeof FIELDS)[number]['name'];

export interface NotAdded {
  problem: string;
  typed: Record<string, string>;
  errors?: FieldErrors;
  /** What the inbox already has from this person. */
  others?: OtherEntry[];
  /** Posted back as `anyway`, it stands for that number and e-mail address only. */
  warnedOf?: string;
}

export async function addTypedLead(
  inbox: Inbox,
  field: (name: string) => string,
): Promise<{ id: string } | NotAdded> {
  const typed = Object.fromEntries(FIELDS.map(({ name }) => [name, field(name)]));
  const problem = 'The lead was not added. Correct what is marked.';
  const checked = checkFields(FIELDS, typed);
  if ('errors' in checked) return { problem, typed, ...checked };

  const contact = `${checked.values.number} ${checked.values.email}`.trim();
  const added = await inbox.add(checked.values, { evenIfKnown: field('anyway') === contact });
  if (added.outcome === 'stored') return { id: added.id };
  return added.outcome === 'known'
    ? {
        problem: 'Not added yet: the inbox already has this number or e-mail address.',
        typed,
        others: added.others,
        warnedOf: contact,
      }
    : { problem, typed, errors: { number: 'Enter a number of at least six digits' } };
}
