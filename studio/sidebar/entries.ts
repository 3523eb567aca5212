import { AddIcon, HomeIcon } from '@sanity/icons';
import { orderableDocumentListDeskItem } from '@sanity/orderable-document-list';
import type { ObjectSchemaType } from 'sanity';
import type { ListItem, StructureBuilder, StructureResolverContext } from 'sanity/structure';
import { SINGLETON_TYPES } from '../../schemas';
import { HOME_PAGE_ID } from '../../domain/addresses/paths';
import { TYPE_ICONS } from '../icons';

export function homeEntry(S: StructureBuilder): ListItem {
  return S.listItem()
    .id(HOME_PAGE_ID)
    .title('Home page')
    .icon(HomeIcon)
    .child(S.document().schemaType('page').documentId(HOME_PAGE_ID))
    .serialize();
}

function dragToOrder(
  S: StructureBuilder,
  context: StructureResolverContext,
  { name: type, title: kind = type }: ObjectSchemaType,
  title: string,
): ListItem {
  // The plugin hides its own "create" in a menu, and its list would open documents of any type.
  const add = S.menuItem()
    .title(`New ${kind.toLowerCase()}`)
    .icon(AddIcon)
    .intent({ type: 'create', params: { type, template: type } })
    .showAsAction(true)
    .serialize();
  const options = { type, id: type, title, icon: TYPE_ICONS[type], createIntent: false };
  const item = orderableDocumentListDeskItem({ ...options, menuItems: [add], S, context });
  const canHandleIntent = (_: string, params: { type?: string }): boolean => params.type === type;
  Object.assign(item.child ?? {}, { title, canHandleIntent });
  return item;
}

/** A type's place in the sidebar: its one document, a list to drag into order, or a plain list. */
export function typeEntry(
  S: StructureBuilder,
  context: StructureResolverContext,
  type: string,
  name?: string,
): ListItem {
  const schemaType = context.schema.get(type) as ObjectSchemaType;
  const title = name ?? schemaType.title ?? type;
  if (schemaType.fields.some((field) => field.name === 'orderRank')) {
    return dragToOrder(S, context, schemaType, title);
  }
  const child = SINGLETON_TYPES.includes(type)
    ? S.document().schemaType(type).documentId(type).title(title)
    : S.documentTypeList(type)
        .title(title)
        .defaultOrdering(schemaType.orderings?.[0]?.by ?? []);
  return S.listItem().id(type).title(title).icon(TYPE_ICONS[type]).child(child).serialize();
}
