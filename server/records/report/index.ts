import { addMonths, stamp } from '../../../domain/time/clock';
import { todayInIndia, type Day } from '../../../domain/time/days';
import type { Settings } from '../../platform/settings';
import type { Records } from '../../platform/storage/records';
import type { Store } from '../enquiries/tables';
import { readFigures, type Asked, type ReportFigures } from './figures';
import {
  checkConversionName,
  findConversions,
  writeConversions,
  type Conversions,
} from './google-ads';

export type { Breakdown, Figures } from './breakdown';
export type { FirstContact, ReportFigures, Table } from './figures';
export type { Conversions };

/** What brought the work. It only reads, from the tables of enquiries and of visits. */
export interface Report {
  isCounting: boolean;
  /** Leads from before this day have been erased. */
  keptSince(): Day;
  figures(asked: Asked): Promise<ReportFigures>;
  conversions(): Promise<Conversions>;
  checkConversionName: typeof checkConversionName;
  writeConversions: typeof writeConversions;
}

export function createReport(records: Records, settings: Settings): Report {
  return {
    isCounting: true,
    keptSince: () => todayInIndia(new Date(addMonths(stamp(), -settings.retentionMonths))),
    figures: (asked) => readFigures(records, asked),
    conversions: () => findConversions(records as Store),
    checkConversionName,
    writeConversions,
  };
}
