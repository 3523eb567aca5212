export { loadResultCalendar as loader } from '~/features/compliance/result/result-files.server';
