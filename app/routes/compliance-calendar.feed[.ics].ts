export { loadCalendarFeed as loader } from '~/features/compliance/calendar/calendar.server';
