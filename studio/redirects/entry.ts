import { ClipboardIcon, UnlinkIcon } from '@sanity/icons';
import { useEffect } from 'react';
import type { Template } from 'sanity';
import type { ListItem, StructureBuilder } from 'sanity/structure';
import { MISSING_LIST_PATH, REDIRECT_TEMPLATE } from '../../domain/addresses/missing';
import { TYPE_ICONS } from '../icons';
import { PasteSheet } from './paste-sheet';

/** The list is among the staff's pages, since it is kept with the records and not the content. */
function ToMissingList(): null {
  // In place of this pane's address, which Back would otherwise come to and leave again.
  useEffect(() => location.replace(MISSING_LIST_PATH), []);
  return null;
}

/** Redirects in the sidebar: the list of them, and the two quicker ways to make more. */
export function redirectsEntry(S: StructureBuilder, title: string): ListItem {
  const [all, paste, missing] = ['All redirects', 'Paste a spreadsheet', 'Missing addresses'];
  const items = [
    S.listItem()
      .id('all')
      .title(all)
      .icon(TYPE_ICONS.redirect)
      .child(S.documentTypeList('redirect').title(all)),
    S.listItem()
      .id('paste')
      .title(paste)
      .icon(ClipboardIcon)
      .child(S.component(PasteSheet).id('paste').title(paste)),
    S.listItem()
      .id('missing')
      .title(missing)
      .icon(UnlinkIcon)
      .child(S.component(ToMissingList).id('missing').title(missing)),
  ];
  return S.listItem()
    .id('redirects')
    .title(title)
    .icon(TYPE_ICONS.redirect)
    .child(S.list().id('redirects').title(title).items(items))
    .serialize();
}

/** What the list of missing addresses opens when staff choose the page themselves. */
export const redirectFrom: Template<{ from: string }> = {
  id: REDIRECT_TEMPLATE,
  title: 'Redirect',
  schemaType: 'redirect',
  parameters: [{ name: 'from', type: 'string' }],
  value: ({ from }: { from: string }) => ({ from }),
};
