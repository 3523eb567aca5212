import { isOpen } from '../../../../domain/leads/open';
import type { Inbox, Wish } from '../../../../server/records/enquiries';
import { countOf } from '../labels';
import { describeChange } from './describe-change';
import { NO_OWNER, readField, readFields, readSeen } from './fields';
import type { Choice } from '~/ui/choices';
import { OWNER_HAS_LEFT } from './save.server';

/** Twice what a page shows. */
const MAX_TICKED = 50;

export interface BulkDone {
  done: string;
  /** Those that were left as they are, each with why. */
  left: { id: string; name: string; why: string }[];
}

export interface BulkRefused {
  problem: string;
  typed: { ticked: string[]; owner: string; reason: string };
}

type Field = (name: string) => string;

interface Task {
  wanted: Wish['wanted'];
  /** Ends '3 leads were' and '1 was already'. */
  result: string;
}

function readTask(field: Field, owners: Choice[]): Task | string {
  if (field('intent') === 'close') {
    const reason = readField('lostReason', field('reason'));
    if ('problem' in reason) return `The reason is too long. ${reason.problem}`;
    if (!reason.value) return 'Say why they are being closed.';
    return { wanted: { status: 'closed', lostReason: reason.value }, result: 'closed' };
  }
  if (!field('owner')) return 'Choose who is to have them.';
  if (field('owner') === NO_OWNER) return { wanted: { ownerId: null }, result: 'unassigned' };
  const owner = owners.find(({ value }) => value === field('owner'));
  if (!owner) return OWNER_HAS_LEFT;
  return { wanted: { ownerId: owner.value }, result: `assigned to ${owner.label}` };
}

/** Assigns or closes the ticked leads. One that has changed since the list showed it is left alone. */
export async function changeTicked(
  inbox: Inbox,
  field: Field,
  owners: Choice[],
): Promise<BulkDone | BulkRefused> {
  const ticked = [...new Set(field('shown').split(' '))].filter((id) => field(`lead ${id}`));
  const typed = { ticked, owner: field('owner'), reason: field('reason') };
  if (ticked.length === 0) return { problem: 'Tick at least one lead.', typed };
  if (ticked.length > MAX_TICKED) return { problem: `Tick at most ${MAX_TICKED} leads.`, typed };
  const task = readTask(field, owners);
  if (typeof task === 'string') return { problem: `Nothing was changed. ${task}`, typed };

  const count = { changed: 0, unchanged: 0, absent: 0 };
  const left: BulkDone['left'] = [];
  for (const id of ticked) {
    const lead = await inbox.find(id);
    if (lead?.kind !== 'enquiry') {
      count.absent++;
      continue;
    }
    if (lead.status === task.wanted.status) {
      count.unchanged++;
      continue;
    }
    const seen = readFields(readSeen(field(`lead ${id}`))).values;
    // Whatever the post says, it closes only what was open.
    if (!seen.status || !isOpen(seen.status)) seen.status = 'new';
    const done = await inbox.change(id, { wanted: task.wanted, seen });
    const { name } = lead;
    if (done.outcome === 'overtaken') {
      left.push({ id, name, why: done.unseen.map(describeChange).join(' ') });
    } else if (done.outcome === 'no-such-owner') left.push({ id, name, why: OWNER_HAS_LEFT });
    else count[done.outcome]++;
  }

  const sentences = [
    `${countOf(count.changed, 'lead was', 'leads were')} ${task.result}.`,
    count.unchanged && `${countOf(count.unchanged, 'was', 'were')} ${task.result} already.`,
    count.absent && `${countOf(count.absent, 'is', 'are')} no longer in the inbox.`,
  ];
  return { done: sentences.filter(Boolean).join(' '), left };
}
