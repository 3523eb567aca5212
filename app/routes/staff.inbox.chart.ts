import { redirect } from '@remix-run/node';
import { REPORT_PATH } from '~/staff/report/words';

/** The chart is part of the report. */
export const loader = (): Response => redirect(`${REPORT_PATH}?period=13-weeks`);
