import type { ActionFunctionArgs } from '@remix-run/node';
import { A_ROLE } from '../../../domain/roles';
import type { Person, PersonalLink, Problem } from '../../../server/records/staff';
import { readStaffForm, refuse, type Answer } from '../form.server';
import { requireStaff } from '../guard.server';

export interface LinkToSend {
  name: string;
  address: string;
  expiresAt: string;
  /** Set when the site mails them a link of their own. */
  mailedTo?: string;
}

export interface PeopleOutcome {
  intent: string;
  link?: LinkToSend;
  done?: string;
}

export async function managePeople({
  request,
  context,
}: ActionFunctionArgs): Promise<PeopleOutcome | Answer<Problem & PeopleOutcome>> {
  const admin = await requireStaff(request, context, 'admin');
  const { staff, siteUrl, log } = context;
  const field = await readStaffForm(request);
  const [email, role] = [field('email'), field('role')];
  // A button sends one name and one value, so "Make editor" sends only its role.
  const intent = field('intent') || (role && 'role');

  const changes = new Map<string, () => Promise<PersonalLink | Person | Problem>>([
    ['invite', () => staff.invite({ email, name: field('name'), role }, admin)],
    ['reset', () => staff.reset(email, admin)],
    ['role', () => staff.setRole(email, role)],
    ['remove', () => staff.remove(email)],
  ]);
  const result = (await changes.get(intent)?.()) ?? { problem: 'Choose what to do.' };
  if ('problem' in result) {
    // The second half of a double click, or another admin was first.
    if (intent === 'remove' && result.isAbsent)
      return { intent, done: `${email} can no longer sign in.` };
    return refuse({ ...result, intent });
  }

  const { id, name, role: now } = 'link' in result ? result.person : result;
  log.info({ by: admin.id, person: id, role: now }, `Staff: ${intent}`);
  if ('link' in result) {
    const { path, expiresAt } = result.link;
    const mailedTo = staff.mailsLinks ? result.person.email : undefined;
    return { intent, link: { name, address: siteUrl + path, expiresAt, mailedTo } };
  }
  return {
    intent,
    done: intent === 'remove' ? `${name} was removed.` : `${name} is now ${A_ROLE[now]}.`,
  };
}
