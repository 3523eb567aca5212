import { databaseFile, MIGRATIONS as DATASET } from '../../dataset/store/database';
import { MIGRATIONS as MAIL } from '../../mail/table';
import { MIGRATIONS as ENQUIRIES } from '../../records/enquiries/migrations';
import { MIGRATIONS as STAFF } from '../../records/staff/tables';
import { MIGRATIONS as VISITS } from '../../records/visits/tables';
import { datasetFolder } from '../../platform/storage/data-folder';
import { migrate, readVersions, refuseNewer, type Migration } from '../../platform/storage/migrate';
import { withRecords, type Place, type Records } from '../../platform/storage/records';
import { holdsBytes, withSqlite } from '../../platform/storage/sqlite';

export type Formats = Record<string, readonly Migration[]>;
export type Versions = Record<string, number>;

/** In the order in which they are migrated. */
const RECORDS: Formats = { mail: MAIL, enquiries: ENQUIRIES, staff: STAFF, visits: VISITS };

/** Every part of the stored data, with the steps to the format that this version writes. */
export const FORMATS: Formats = { dataset: DATASET, ...RECORDS };

export const datasetFile = (dataDir: string): string => databaseFile(datasetFolder(dataDir));

export async function datasetVersions(dataDir: string): Promise<Versions> {
  const file = datasetFile(dataDir);
  return holdsBytes(file) ? withSqlite(file, readVersions) : {};
}

/** The format of each part that has been stored. It changes nothing. */
export async function storedVersions(place: Place): Promise<Versions> {
  return { ...(await datasetVersions(place.dataDir)), ...(await withRecords(place, readVersions)) };
}

export function isAnyOlder(versions: Versions, formats = FORMATS): boolean {
  return Object.entries(versions).some(([part, version]) => version < (formats[part]?.length ?? 0));
}

export function refuseAnyNewer(versions: Versions, formats = FORMATS): void {
  for (const [part, version] of Object.entries(versions)) {
    refuseNewer(part, version, formats[part] ?? []);
  }
}

/** Makes the tables of enquiries and staff: in the newest format, or else as `versions` had them. */
export async function migrateRecords(records: Records, versions?: Versions): Promise<void> {
  for (const [part, steps] of Object.entries(RECORDS)) {
    await migrate(records, part, versions ? steps.slice(0, versions[part] ?? 0) : steps);
  }
}
