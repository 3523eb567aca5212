export { loadCalendarFeed as loader } from '~/calendar/calendar.server';
