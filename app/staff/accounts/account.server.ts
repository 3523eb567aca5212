import { json, type ActionFunctionArgs } from '@remix-run/node';
import type { Problem } from '../../../server/records/staff';
import { enter, readStaffForm, refuse, type Answer } from '../form.server';
import { requireStaff } from '../guard.server';

/** A redirect, because the rest of this request still carries the sign-in that has just ended. */
const CHANGED = '/staff/account?changed';

export async function changeAccount({
  request,
  context,
}: ActionFunctionArgs): Promise<Answer<Problem | { done: string }>> {
  const { staff, clientAddress: address } = context;
  const field = await readStaffForm(request);
  const password = field('password');

  /**
   * The first half of a double click ends the sign-in that the second half carries, and its answer
   * is thrown away. The new password then signs in, as it would on the sign-in page.
   */
  async function enterIfChangedAlready(): Promise<void> {
    if (!password || (await staff.identify(request.headers))) return;
    const result = await staff.signIn({ email: field('email'), password, address });
    if (!('problem' in result)) throw enter(result, CHANGED);
  }

  await enterIfChangedAlready();
  const { email } = await requireStaff(request, context, 'consultant');
  if (field('intent') === 'rename') {
    const result = await staff.rename(email, field('name'));
    return 'problem' in result ? refuse(result) : json({ done: 'Your name is saved.' });
  }

  const result = await staff.changePassword(
    { email, password: field('current'), address },
    password,
  );
  if (!('problem' in result)) throw enter(result, CHANGED);
  await enterIfChangedAlready();
  return refuse(result);
}
