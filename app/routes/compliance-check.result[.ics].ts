export { loadResultCalendar as loader } from '~/compliance/result-files.server';
