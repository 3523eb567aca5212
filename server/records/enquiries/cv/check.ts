import { unzipSync } from 'fflate';
import { MAX_CV_BYTES } from '../../../../domain/careers';
import type { Tables } from '../tables';
import { oneLine, storable } from '../../../platform/text';

const MAX_NAME_LENGTH = 100;

export interface Upload {
  fileName: string;
  bytes: Uint8Array;
}

export type CvFault = 'empty' | 'too-large' | 'password' | 'macros' | 'unknown-type';
type Cv = Omit<Tables['enquiry_cv'], 'enquiry_id'>;

const CONTENT_TYPES = {
  pdf: 'application/pdf',
  doc: 'application/msword',
  docx: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
};
type Verdict = { extension: keyof typeof CONTENT_TYPES } | { fault: CvFault };

const COMPOUND_FILE = Buffer.from('d0cf11e0a1b11ae1', 'hex');
const DIRECTORY_ENTRY_BYTES = 128;
const MAX_ZIP_ENTRIES = 5000;

/** Old Word, Excel and PowerPoint files share a container, and differ in the streams inside. */
function judgeCompoundFile(file: Buffer): Verdict {
  const hasStream = (name: string): boolean => {
    const entry = Buffer.from(`${name}\0`, 'utf16le');
    let at = file.indexOf(entry);
    while (at > 0 && at % DIRECTORY_ENTRY_BYTES !== 0) at = file.indexOf(entry, at + 1);
    return at > 0;
  };
  if (hasStream('EncryptedPackage')) return { fault: 'password' };
  if (!hasStream('WordDocument')) return { fault: 'unknown-type' };
  return hasStream('_VBA_PROJECT') ? { fault: 'macros' } : { extension: 'doc' };
}

/** Reads the list of names and unpacks nothing, so a zip bomb costs no more than its size. */
function judgeZip(file: Buffer): Verdict {
  const names: string[] = [];
  try {
    unzipSync(file, {
      filter({ name }) {
        if (names.push(name.replaceAll('\\', '/')) > MAX_ZIP_ENTRIES) throw new RangeError();
        return false;
      },
    });
  } catch {
    return { fault: 'unknown-type' };
  }
  const has = (pattern: RegExp): boolean => names.some((name) => pattern.test(name));
  // Word on the web names the main part document2.xml.
  if (!has(/^word\/document\d*\.xml$/i)) return { fault: 'unknown-type' };
  return has(/vbaProject\.bin$/i) ? { fault: 'macros' } : { extension: 'docx' };
}

function judge(file: Buffer): Verdict {
  if (file.length === 0) return { fault: 'empty' };
  if (file.length > MAX_CV_BYTES) return { fault: 'too-large' };
  if (file.subarray(0, 8).equals(COMPOUND_FILE)) return judgeCompoundFile(file);
  const start = file.toString('latin1', 0, 1024);
  if (start.startsWith('PK')) return judgeZip(file);
  // Some programs write a byte-order mark or blank lines first, and readers allow it.
  if (/^(?:\xef\xbb\xbf)?\s*%PDF-\d/.test(start)) return { extension: 'pdf' };
  return { fault: 'unknown-type' };
}

/** The sender's name for the file, without folders or the marks that could disguise its type. */
function baseName(fileName: string): string {
  const name = storable(fileName).split(/[/\\]/).at(-1) ?? '';
  const plain = name.replace(/[\p{Bidi_Control}<>:"|?*]/gu, '').replace(/\.(?:pdf|docx?)$/i, '');
  const short = [...oneLine(plain)].slice(0, MAX_NAME_LENGTH).join('');
  return short.replace(/^[.\s]+/, '') || 'CV';
}

/** Judges a CV by what it holds, whatever it is called, and names it for what it is. */
export function checkCv({ fileName, bytes }: Upload): Cv | { fault: CvFault } {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const verdict = judge(file);
  if ('fault' in verdict) return verdict;
  return {
    file_name: `${baseName(fileName)}.${verdict.extension}`,
    content_type: CONTENT_TYPES[verdict.extension],
    size: file.length,
    bytes: file,
  };
}
