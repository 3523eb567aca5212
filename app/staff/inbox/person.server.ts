import { readStaffForm } from '../form.server';
import { MAX_CONTACT_LENGTH } from './filter';

interface Choice {
  contact: string;
  /** The records that were ticked. */
  ids: string[];
  field: (name: string) => string;
}

export function readContact({ url }: Request): string {
  return new URL(url).searchParams.get('contact')?.trim().slice(0, MAX_CONTACT_LENGTH) ?? '';
}

export async function readChoice(request: Request): Promise<Choice> {
  const field = await readStaffForm(request);
  const shown = field('shown').split(' ');
  return { contact: readContact(request), ids: shown.filter((id) => field(id)), field };
}
