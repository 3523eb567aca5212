import type { AppLoadContext } from '@remix-run/node';
import type { Choice } from '~/ui/choices';

/** Everyone who can be given a lead. Namesakes are told apart by their addresses. */
export async function loadOwners({ staff }: Pick<AppLoadContext, 'staff'>): Promise<Choice[]> {
  const people = await staff.people();
  return people.map(({ id, name, email, joined }) => {
    const hasNamesake = people.some((other) => other.name === name && other.id !== id);
    const asides = [hasNamesake && email, !joined && 'invited'].filter(Boolean).join(', ');
    return { value: id, label: asides ? `${name} (${asides})` : name };
  });
}
