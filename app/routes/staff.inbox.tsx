import type { MetaFunction } from '@remix-run/node';
import { Outlet } from '@remix-run/react';
import type { ReactNode } from 'react';
import { Stack } from '~/staff/inbox/parts';
import { staffMeta } from '~/staff/page-tags';

export const meta: MetaFunction = () => staffMeta('Inbox');

export default function InboxLayout(): ReactNode {
  return (
    <Stack>
      <Outlet />
    </Stack>
  );
}
