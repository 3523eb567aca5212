import Database from 'libsql';
import { recordsFile } from '../../server/platform/storage/records';
import type { Measure, VisitTables } from '../../server/records/visits/tables';
import type { RunningSite } from './site';

/** What Chrome on a phone sends to open a page. A headless browser's own name is a known robot's. */
export const BROWSER = {
  'User-Agent':
    'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/141.0.0.0 Mobile Safari/537.36',
  Accept: 'text/html,application/xhtml+xml,application/xml;q=0.9,image/avif,image/webp,*/*;q=0.8',
  'Accept-Language': 'en-IN,en-GB;q=0.9,en;q=0.8',
  'Sec-Fetch-Dest': 'document',
  'Sec-Fetch-Mode': 'navigate',
  'Sec-Fetch-Site': 'cross-site',
  'Sec-Fetch-User': '?1',
  'Upgrade-Insecure-Requests': '1',
};

export function stored<Row>({ dataDir }: RunningSite, query: string): Row[] {
  const records = new Database(recordsFile(dataDir));
  try {
    records.exec('pragma busy_timeout = 10000');
    return records.prepare(query).all() as Row[];
  } finally {
    records.close();
  }
}

export type Totals = Partial<Record<Measure, Record<string, number>>>;

export function addUp(rows: Omit<VisitTables['visit_count'], 'day'>[]): Totals {
  const sums: Totals = {};
  for (const { measure, name, total } of rows) {
    const names = (sums[measure] ??= {});
    names[name] = (names[name] ?? 0) + total;
  }
  return sums;
}

/** Over all days. Stop the site first, so that its last counts are stored. */
export const totals = (site: RunningSite): Totals =>
  addUp(stored(site, 'select * from visit_count'));
