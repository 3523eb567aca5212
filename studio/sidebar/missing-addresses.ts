import { UnlinkIcon } from '@sanity/icons';
import type { Template } from 'sanity';
import type { MenuItem, StructureBuilder } from 'sanity/structure';
import { MISSING_LIST_PATH, REDIRECT_TEMPLATE } from '../../domain/addresses/missing';

/** The list is among the staff's pages, since it is kept with the records and not the content. */
export function missingAddresses(S: StructureBuilder): MenuItem {
  return S.menuItem()
    .title('Missing addresses')
    .icon(UnlinkIcon)
    .action(() => location.assign(MISSING_LIST_PATH))
    .showAsAction(true)
    .serialize();
}

/** What that list opens when staff choose the page themselves. */
export const redirectFrom: Template<{ from: string }> = {
  id: REDIRECT_TEMPLATE,
  title: 'Redirect',
  schemaType: 'redirect',
  parameters: [{ name: 'from', type: 'string' }],
  value: ({ from }: { from: string }) => ({ from }),
};
