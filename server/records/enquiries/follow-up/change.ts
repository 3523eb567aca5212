import { isOpen } from '../../../../domain/leads/open';
import type { Day } from '../../../../domain/time/days';
import { storable } from '../../../platform/text';
import type { Announcer } from '../announcer';
import type { Status } from '../enquiry';
import { BY_THE_SITE, type EnquiryRow, type EventRow, type Store } from '../tables';
import { findOwner } from './owners';
import { readChanges, recordEvent, recordStatus, type Change } from './record-change';
import { routeLead } from './routing';

/** What staff decide about a lead. An application has only a status. */
export interface FollowUp {
  status: Status;
  ownerId: string | null;
  nextActionOn: Day | null;
  quotedRupees: number | null;
  /** Only a closed lead has one. */
  lostReason: string;
}

export interface Wish {
  wanted: Partial<FollowUp>;
  /** What the person had before them. A field that is missing here is set whatever it holds. */
  seen?: Partial<FollowUp>;
}

export type Outcome =
  | { outcome: 'changed' | 'unchanged' | 'absent' | 'no-such-owner' }
  /** Nothing was saved, because of these changes, which the person had not seen. */
  | { outcome: 'overtaken'; unseen: Change[]; now: FollowUp };

const STORED_AS = {
  status: { column: 'status', field: 'status' },
  ownerId: { column: 'owner_id', field: 'owner' },
  nextActionOn: { column: 'next_action_on', field: 'next-action' },
  quotedRupees: { column: 'quoted_rupees', field: 'value' },
  lostReason: { column: 'lost_reason', field: 'reason' },
} as const satisfies Record<keyof FollowUp, { column: keyof EnquiryRow; field: EventRow['field'] }>;

type Name = keyof FollowUp;
const NAMES = Object.keys(STORED_AS) as Name[];

function followUpOf(row: EnquiryRow): FollowUp {
  return {
    status: row.status,
    ownerId: row.owner_id,
    nextActionOn: row.next_action_on,
    quotedRupees: row.quoted_rupees,
    lostReason: row.lost_reason,
  };
}

/** A value as the timeline keeps it. */
async function inWords(db: Store, name: Name, values: FollowUp): Promise<string> {
  const value = String(values[name] ?? '');
  return name === 'ownerId' && value ? ((await findOwner(db, value))?.name ?? '') : value;
}

async function overtaken(db: Store, row: EnquiryRow, names: Name[]): Promise<Outcome> {
  const now = followUpOf(row);
  const changes = await readChanges(db, row.id);
  const unseen: Change[] = [];
  for (const name of names) {
    const { field } = STORED_AS[name];
    // A status from before there was a timeline has no line in it.
    const unrecorded = { id: field, at: row.received_at, author: BY_THE_SITE, field, was: '' };
    const last = changes.findLast((change) => change.field === field);
    unseen.push(last ?? { ...unrecorded, became: await inWords(db, name, now) });
  }
  return { outcome: 'overtaken', unseen, now };
}

/** Makes all of a change or none of it. The caller's transaction holds the row. */
export async function changeLead(
  db: Store,
  row: EnquiryRow,
  { wanted, seen = {} }: Wish,
  { author, announcer }: { author: string; announcer: Announcer },
): Promise<Outcome> {
  const isLead = row.kind === 'enquiry';
  const now = followUpOf(row);
  const next = { ...now, ...(isLead ? wanted : { status: wanted.status ?? now.status }) };
  next.lostReason = storable(next.lostReason);
  const differing = (): Name[] => NAMES.filter((name) => next[name] !== now[name]);

  // What already is as wanted is no conflict, so a post can be repeated.
  const stale = differing().filter((name) => name in seen && seen[name] !== now[name]);
  if (next.status !== 'closed') {
    if (isLead && wanted.lostReason) return overtaken(db, row, ['status']);
    next.lostReason = '';
  }
  if (stale.length > 0) return overtaken(db, row, stale);
  const names = differing();
  if (names.length === 0) return { outcome: 'unchanged' };
  if (next.ownerId && names.includes('ownerId') && !(await findOwner(db, next.ownerId))) {
    return { outcome: 'no-such-owner' };
  }

  const about = { enquiry_id: row.id, author };
  const values = Object.fromEntries(names.map((name) => [STORED_AS[name].column, next[name]]));
  await db.updateTable('enquiry').set(values).where('id', '=', row.id).execute();
  for (const name of names) {
    if (name === 'status') {
      await recordStatus(db, announcer, { ...about, was: now.status, became: next.status });
    } else {
      const [was, became] = [await inWords(db, name, now), await inWords(db, name, next)];
      await recordEvent(db, { ...about, field: STORED_AS[name].field, was, became });
    }
  }
  if (isLead && now.status === 'spam' && isOpen(next.status) && !next.ownerId) {
    await routeLead(db, row);
  }
  return { outcome: 'changed' };
}
