import { Button, Flex } from '@sanity/ui';
import type { ReactElement } from 'react';
import type { ToolMenuProps } from 'sanity';

/** The Studio's tools, then the way to the enquiries, which are kept outside the dataset. */
export function ToolMenu(props: ToolMenuProps): ReactElement {
  const inDrawer = props.context === 'sidebar';
  return (
    <Flex direction={inDrawer ? 'column' : 'row'} justify="center" gap={1}>
      {props.renderDefault(props)}
      <Button
        as="a"
        href="/staff/inbox"
        text="Inbox"
        mode="bleed"
        justify="flex-start"
        padding={inDrawer ? 3 : 2}
      />
    </Flex>
  );
}
