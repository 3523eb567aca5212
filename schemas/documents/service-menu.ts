import type { ValidationContext } from '@sanity/types';
import { MENU_SERVICES } from '../../domain/menu';
import { publishedIdOf } from '../../domain/document-ids';

interface Placed {
  _id: string;
  orderRank?: string | null;
}

const IN_MENU = `*[_type == "service" && defined(title) && defined(slug.current)]
  | order(orderRank, _createdAt)[0...${MENU_SERVICES}]{_id, orderRank}`;

/** Tells the editor of a service that is, or once published will be, past the menu's last place. */
export async function warnIfLeftOut(
  _group: unknown,
  { document, getClient }: ValidationContext,
): Promise<true | string> {
  const { _id, orderRank } = document as Placed;
  const client = getClient({ apiVersion: '2025-02-19' });
  const menu = await client.fetch<Placed[]>(IN_MENU, {}, { perspective: 'published' });
  const last = menu[MENU_SERVICES - 1];
  if (!last || menu.some((service) => service._id === publishedIdOf(_id))) return true;
  // A service that has never been given a place comes after all that have.
  if (orderRank && (!last.orderRank || orderRank < last.orderRank)) return true;
  return `The menu and the footer hold only the first ${MENU_SERVICES} services, and this is not one of them. Visitors reach it from the Services page. To put it in the menu, drag it higher in the list of services.`;
}
