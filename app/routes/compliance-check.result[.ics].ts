export { loadResultCalendar as loader } from '~/features/compliance/result-files.server';
