import { json, redirect, type ActionFunctionArgs } from '@remix-run/node';
import type { StaffMember } from '../../../server/records/staff';
import { tidyText } from '../../../domain/forms/tidy';
import { readStaffForm, refuse, type Answer } from '../form.server';
import { saveFollowUp, type Unsaved } from './follow-up/save.server';
import type { RefusedNote } from './timeline';

const MAX_NOTE_LENGTH = 5000;

export type EntryAnswer = RefusedNote | Unsaved | { saved: true };

function faultIn(note: string): string | undefined {
  if (!note) return 'Write the note first';
  return [...note].length > MAX_NOTE_LENGTH ? 'Use at most 5,000 characters' : undefined;
}

/** Does what one of an entry's three forms asked: change its follow-up, send it again, or add a note. */
export async function changeEntry(
  { request, context, params: { id = '' } }: ActionFunctionArgs,
  member: StaffMember,
): Promise<Answer<EntryAnswer>> {
  const inbox = context.enquiries.inboxOf(member);
  const field = await readStaffForm(request);
  if (!(await inbox.find(id))) throw json('This enquiry has been erased or locked.', 404);

  if (field('status') || field('before')) {
    const unsaved = await saveFollowUp(inbox, id, field);
    if (unsaved) return refuse(unsaved, unsaved.errors ? 400 : 409);
    if (!field('status')) return json({ saved: true });
  } else if (field('send')) await inbox.sendAgain(id, field('deliveredAt'));
  else {
    const note = tidyText(field('note'));
    const error = faultIn(note);
    if (error) return json({ text: field('note'), error }, 400);
    await inbox.addNote(id, note, field('seen'));
  }
  // So that reloading the page does not do it twice.
  const { pathname, search } = new URL(request.url);
  throw redirect(pathname + search, 303);
}
