import { json, redirect, type ActionFunctionArgs } from '@remix-run/node';
import type { StaffMember } from '../../../server/records/staff';
import { tidyText } from '../../../domain/forms/tidy';
import { readStaffForm, type Answer } from '../form.server';
import { asStatus } from './labels';
import type { RefusedNote } from './notes';

const MAX_NOTE_LENGTH = 5000;

function faultIn(note: string): string | undefined {
  if (!note) return 'Write the note first';
  return [...note].length > MAX_NOTE_LENGTH ? 'Use at most 5,000 characters' : undefined;
}

/** Does what one of an entry's three forms asked: set its status, send it again, or add a note. */
export async function changeEntry(
  { request, context, params: { id = '' } }: ActionFunctionArgs,
  member: StaffMember,
): Promise<Answer<RefusedNote>> {
  const inbox = context.enquiries.inboxOf(member);
  const field = await readStaffForm(request);
  const status = asStatus(field('status'));
  if (!(await inbox.find(id))) throw json('This enquiry has been erased or locked.', 404);

  if (status) await inbox.change(id, { wanted: { status } });
  else if (field('send')) await inbox.sendAgain(id, field('deliveredAt'));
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
