import { databaseFile, MIGRATIONS as DATASET } from '../../dataset/store/database';
import { RECORDS_PARTS } from '../../records/parts';
import { datasetFolder } from '../../platform/storage/data-folder';
import { migrate, readVersions, refuseNewer, type Migration } from '../../platform/storage/migrate';
import { withRecords, type Place, type Records } from '../../platform/storage/records';
import { holdsBytes, withSqlite } from '../../platform/storage/sqlite';

export type Formats = Record<string, readonly Migration[]>;
export type Versions = Record<string, number>;

const RECORDS: Formats = Object.fromEntries(
  RECORDS_PARTS.map(({ name, migrations }) => [name, migrations]),
);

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

/** Makes the records' tables: in the newest format, or else as `versions` had them. */
export async function migrateRecords(records: Records, versions?: Versions): Promise<void> {
  for (const [part, steps] of Object.entries(RECORDS)) {
    await migrate(records, part, versions ? steps.slice(0, versions[part] ?? 0) : steps);
  }
}
