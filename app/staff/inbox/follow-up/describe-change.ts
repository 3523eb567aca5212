import { showRupees } from '../../../../domain/leads/rupees';
import { showDay } from '../../../../domain/time/days';
import type { Change, Status } from '../../../../server/records/enquiries';
import { STATUS_LABELS } from '../labels';

const FIELDS: Record<Change['field'], { noun: string; show: (kept: string) => string }> = {
  status: { noun: 'status', show: (status) => STATUS_LABELS[status as Status] },
  owner: { noun: 'owner', show: (name) => name },
  'next-action': { noun: 'next action', show: showDay },
  value: { noun: 'quoted value', show: (rupees) => showRupees(Number(rupees)) },
  reason: { noun: 'reason for losing it', show: (reason) => `“${reason}”` },
};

/** A change as a sentence, with who made it. */
export function describeChange({ author, field, was, became }: Omit<Change, 'id' | 'at'>): string {
  if (!author && field === 'owner') {
    if (became) return `It went to ${became}, who gets the new leads for this service.`;
    if (was) return `It was ${was}’s, and was unassigned when they were removed from the staff.`;
  }
  const { noun, show } = FIELDS[field];
  const who = author || 'Someone';
  if (!became) return `${who} cleared the ${noun}${was && `, which was ${show(was)}`}.`;
  return was
    ? `${who} changed the ${noun} from ${show(was)} to ${show(became)}.`
    : `${who} set the ${noun} to ${show(became)}.`;
}
