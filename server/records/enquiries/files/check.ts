import { unzipSync } from 'fflate';
import { MAX_CV_BYTES } from '../../../../domain/careers';
import { MAX_FILE_BYTES } from '../../../../domain/forms/files';
import type { Upload } from '../enquiry';
import type { Tables } from '../tables';
import { oneLine, storable } from '../../../platform/text';

const MAX_NAME_LENGTH = 100;

export type FileFault = 'empty' | 'too-large' | 'unknown-type';
export type CvFault = FileFault | 'password' | 'macros';
type StoredFile = Omit<Tables['enquiry_cv'], 'enquiry_id'>;

const CONTENT_TYPES = {
  pdf: 'application/pdf',
  doc: 'application/msword',
  docx: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
  jpg: 'image/jpeg',
  png: 'image/png',
  webp: 'image/webp',
  heic: 'image/heic',
};
type Extension = keyof typeof CONTENT_TYPES;
type Verdict<Fault = CvFault> = { extension: Extension } | { fault: Fault };

/** Some programs write a byte-order mark or blank lines first, and readers allow it. */
const PDF = /^(?:\xef\xbb\xbf)?\s*%PDF-\d/;

/** How a PDF begins, and what phones save a photograph or a screenshot as. */
const BEGINNINGS: [Extension, RegExp][] = [
  ['pdf', PDF],
  ['jpg', /^\xff\xd8\xff/],
  ['png', /^\x89PNG\r\n/],
  ['webp', /^RIFF.{4}WEBP/s],
  ['heic', /^.{4}ftyp(?:hei[cxms]|hev[cx]|mif1|msf1)/s],
];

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

const beginningOf = (file: Buffer): string => file.toString('latin1', 0, 1024);

function judgeCv(file: Buffer): Verdict {
  if (file.subarray(0, 8).equals(COMPOUND_FILE)) return judgeCompoundFile(file);
  const start = beginningOf(file);
  if (start.startsWith('PK')) return judgeZip(file);
  return PDF.test(start) ? { extension: 'pdf' } : { fault: 'unknown-type' };
}

function judgeFile(file: Buffer): Verdict<FileFault> {
  const start = beginningOf(file);
  const [extension] = BEGINNINGS.find(([, pattern]) => pattern.test(start)) ?? [];
  return extension ? { extension } : { fault: 'unknown-type' };
}

/** The sender's name for the file, without folders or the marks that could disguise its type. */
function baseName(fileName: string): string {
  const name = storable(fileName).split(/[/\\]/).at(-1) ?? '';
  const plain = name
    .replace(/[\p{Bidi_Control}<>:"|?*]/gu, '')
    .replace(/\.(?:pdf|docx?|jpe?g|png|webp|hei[cf])$/i, '');
  const short = [...oneLine(plain)].slice(0, MAX_NAME_LENGTH).join('');
  return short.replace(/^[.\s]+/, '');
}

/** Judges a file by what it holds, whatever it is called, and names it for what it is. */
function checker<Fault>(
  judge: (file: Buffer) => Verdict<Fault>,
  maxBytes: number,
  unnamed: string,
) {
  return ({ fileName, bytes }: Upload): StoredFile | { fault: Fault | FileFault } => {
    const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    if (file.length === 0) return { fault: 'empty' };
    if (file.length > maxBytes) return { fault: 'too-large' };
    const verdict = judge(file);
    if ('fault' in verdict) return verdict;
    return {
      file_name: `${baseName(fileName) || unnamed}.${verdict.extension}`,
      content_type: CONTENT_TYPES[verdict.extension],
      size: file.length,
      bytes: file,
    };
  };
}

type Check<Fault> = (upload: Upload) => StoredFile | { fault: Fault };

/** A PDF or a Word file. */
export const checkCv: Check<CvFault> = checker(judgeCv, MAX_CV_BYTES, 'CV');
/** A PDF or a photograph. */
export const checkFile: Check<FileFault> = checker(judgeFile, MAX_FILE_BYTES, 'File');
