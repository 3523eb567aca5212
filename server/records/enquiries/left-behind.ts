import { Refusal } from '../../platform/refusal';
import { countRows, recordsFile, withRecords, type Records } from '../../platform/storage/records';

const countEnquiries = (records: Records): Promise<number> => countRows(records, 'enquiry');

/** An inbox that is suddenly empty, with its mail never sent, would be enquiries lost. */
export async function checkNoneLeftBehind(
  postgres: Records,
  dataDir: string,
  log: { warn(text: string): void },
): Promise<void> {
  if (!(await withRecords({ dataDir }, countEnquiries))) return;

  const file = recordsFile(dataDir);
  if ((await countEnquiries(postgres)) === 0) {
    throw new Refusal(
      `DATABASE_URL names a database with no enquiries, but ${file} has some. Move them with "ermc backup FILE" and "ermc restore FILE --force", or unset DATABASE_URL.`,
    );
  }
  log.warn(
    `${file} has enquiries that the database at DATABASE_URL may lack. Unset DATABASE_URL to read them, and delete the file once it is not needed: nothing in it is ever erased.`,
  );
}
