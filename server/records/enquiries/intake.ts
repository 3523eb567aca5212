import { SECOND } from '../../../domain/time/clock';
import { causeOf } from '../../platform/failure';
import { senderAt } from '../../platform/sender';
import { storable } from '../../platform/text';
import type { Announcer } from './announcer';
import type { NewEnquiry, Receipt, Upload } from './enquiry';
import { checkCv, checkFile, type CvFault, type FileFault } from './files/check';
import { hasRoomFor, type CvSpace } from './files/quota';
import { newRow, storeRow } from './new-row';
import { findRepeated } from './repeats';
import { allowance, type NewRow, type Store, type Tables } from './tables';

export interface NewApplication extends Omit<NewEnquiry, 'subject' | 'service' | 'checkerResult'> {
  /** The title of the opening. */
  opening: string;
  cv: Upload;
}

export interface NewFile extends Upload {
  /** The question that asked for it. */
  question: string;
}

type NoRoom = { outcome: 'no-room' };
export type ApplicationReceipt = Receipt | NoRoom | { outcome: 'cv-refused'; fault: CvFault };
/** `index` is the file's place among those given. */
export type FilesReceipt =
  Receipt | NoRoom | { outcome: 'file-refused'; index: number; fault: FileFault };

export interface Intake {
  /** Resolves once the enquiry is on disk, and throws when it cannot be stored. */
  receive(enquiry: NewEnquiry): Promise<Receipt>;
  /** The same with files, which are stored with it or not at all. */
  receiveWithFiles(enquiry: NewEnquiry, files: NewFile[]): Promise<FilesReceipt>;
  /** The same for a job application and its CV. */
  receiveApplication(application: NewApplication): Promise<ApplicationReceipt>;
}

interface IntakeOptions {
  store: Store;
  rateLimit: number;
  cvSpace: CvSpace;
  announcer: Announcer;
}

/** What comes with an enquiry, and how it is stored. */
interface Enclosed {
  contents: Uint8Array[];
  keep(db: Store): Promise<unknown>;
}

/** Rolls the transaction back, so that what was turned away is not later taken for a repeat. */
class TurnedAway extends Error {
  constructor(readonly receipt: Receipt | NoRoom) {
    super(receipt.outcome);
  }
}

export function createIntake({ store, rateLimit, cvSpace, announcer }: IntakeOptions): Intake {
  async function admit(db: Store, row: NewRow, from: string, enclosed?: Enclosed): Promise<string> {
    const repeated = await findRepeated(db, row, enclosed?.contents);
    if (repeated) return repeated;
    const wait = await allowance.spend(db, senderAt(from), rateLimit);
    if (wait) {
      const retryAfterSeconds = Math.ceil(wait / SECOND);
      throw new TurnedAway({ outcome: 'rate-limited', retryAfterSeconds });
    }
    const reference = await storeRow(db, row, announcer);
    if (enclosed) {
      const size = enclosed.contents.reduce((sum, { length }) => sum + length, 0);
      if (!(await hasRoomFor(db, size, cvSpace))) throw new TurnedAway({ outcome: 'no-room' });
      await enclosed.keep(db);
    }
    return reference;
  }

  async function take(row: NewRow, from: string, enclosed?: Enclosed): Promise<Receipt | NoRoom> {
    try {
      const reference = await store.transaction().execute((db) => admit(db, row, from, enclosed));
      announcer.wake();
      return { outcome: 'stored', reference };
    } catch (error) {
      if (error instanceof TurnedAway) return error.receipt;
      // The database's own error may quote the row, and this one is logged.
      throw new Error(`The enquiry could not be stored: ${causeOf(error)}`);
    }
  }

  // With nothing enclosed, there is always room.
  const receive = (enquiry: NewEnquiry): Promise<Receipt> =>
    take(newRow(enquiry, 'enquiry'), enquiry.address) as Promise<Receipt>;

  return {
    receive,

    async receiveWithFiles(enquiry, uploads) {
      if (uploads.length === 0) return receive(enquiry);
      const row = newRow(enquiry, 'enquiry');
      const files: Tables['enquiry_file'][] = [];
      for (const [index, { question, ...upload }] of uploads.entries()) {
        const file = checkFile(upload);
        if ('fault' in file) return { outcome: 'file-refused', index, fault: file.fault };
        files.push({ ...file, enquiry_id: row.id, place: index + 1, question: storable(question) });
      }
      return take(row, enquiry.address, {
        contents: files.map(({ bytes }) => bytes),
        keep: (db) => db.insertInto('enquiry_file').values(files).execute(),
      });
    },

    async receiveApplication({ opening, cv: upload, ...applicant }) {
      const cv = checkCv(upload);
      if ('fault' in cv) return { outcome: 'cv-refused', fault: cv.fault };
      const row = newRow({ ...applicant, subject: `Application: ${opening}` }, 'application');
      return take(row, applicant.address, {
        contents: [cv.bytes],
        keep: (db) =>
          db
            .insertInto('enquiry_cv')
            .values({ enquiry_id: row.id, ...cv })
            .execute(),
      });
    },
  };
}
