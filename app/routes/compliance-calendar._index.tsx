import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { CalendarPage } from '~/features/compliance/calendar/calendar-page';
import { loadCalendar } from '~/features/compliance/calendar/calendar.server';

export { publicPage as headers } from '~/content/headers';
export { loaderMeta as meta } from '~/seo/loader-meta';

export const loader = loadCalendar;

export default function CalendarRoute(): ReactNode {
  return <CalendarPage {...useLoaderData<typeof loader>()} />;
}
