import { addMonths, stamp } from '../../../domain/time/clock';
import { addDays, todayInIndia, type Day } from '../../../domain/time/days';
import type { Settings } from '../../platform/settings';
import type { Records } from '../../platform/storage/records';
import type { Store } from '../enquiries/tables';
import { DAYS_KEPT } from '../visits';
import { readFigures, type Asked, type ReportFigures } from './figures';
import {
  checkConversionName,
  findConversions,
  writeConversions,
  type Conversions,
} from './google-ads';

export type { Breakdown, Figures } from './breakdown';
export type { ReportFigures, Table } from './figures';
export type { Conversions };

/** What brought the work. It only reads, from the tables of enquiries and of visits. */
export interface Report {
  /** What came before these days has been erased. */
  keptSince(): Record<'leads' | 'counts', Day>;
  figures(asked: Asked): Promise<ReportFigures>;
  conversions(): Promise<Conversions>;
  checkConversionName: typeof checkConversionName;
  writeConversions: typeof writeConversions;
}

export function createReport(records: Records, settings: Settings): Report {
  return {
    keptSince: () => ({
      leads: todayInIndia(new Date(addMonths(stamp(), -settings.retentionMonths))),
      counts: addDays(todayInIndia(), -DAYS_KEPT),
    }),
    figures: (asked) => readFigures(records, asked),
    conversions: () => findConversions(records as Store),
    checkConversionName,
    writeConversions,
  };
}
