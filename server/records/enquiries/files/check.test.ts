import fc from 'fast-check';
import sharp from 'sharp';
import { expect, it } from 'vitest';
import { MAX_CV_BYTES } from '../../../../domain/careers';
import { MAX_FILE_BYTES } from '../../../../domain/forms/files';
import { aCompoundFile, aPdf, aZip } from '../../../../tests/support/cv-files';
import { checkCv, checkFile } from './check';

it.each([
  ['cv.pdf', aPdf(), 'cv.pdf'],
  ['CV.PDF', aPdf(MAX_CV_BYTES), 'CV.pdf'],
  ['cv.pdf', Buffer.concat([Buffer.from('\ufeff\r\n'), aPdf()]), 'cv.pdf'],
  ['cv.docx', aZip('word/document.xml'), 'cv.docx'],
  ['from the web.docx', aZip('word/document2.xml'), 'from the web.docx'],
  ['cv.doc', aCompoundFile('WordDocument'), 'cv.doc'],
  ['renamed.doc', aZip('word/document.xml'), 'renamed.docx'],
  ['no ending', aPdf(), 'no ending.pdf'],
  ['K.V.S.Rao', aPdf(), 'K.V.S.Rao.pdf'],
  ['C:\\Users\\me\\प्रिया शर्मा.pdf', aPdf(), 'प्रिया शर्मा.pdf'],
  ['../../"a"\r\nb\u202e.pdf', aPdf(), 'a b.pdf'],
  ['', aPdf(), 'CV.pdf'],
])('takes %j by its content', (fileName, bytes, stored) => {
  expect(checkCv({ fileName, bytes })).toMatchObject({ file_name: stored, size: bytes.length });
});

it.each([
  ['nothing', Buffer.alloc(0), 'empty'],
  ['one byte too many', aPdf(MAX_CV_BYTES + 1), 'too-large'],
  ['a web page that mentions PDF', Buffer.from('<html>%PDF-1.4'), 'unknown-type'],
  ['a program', Buffer.from('MZ\x90\0'), 'unknown-type'],
  ['a workbook', aZip('xl/workbook.xml'), 'unknown-type'],
  ['an old workbook', aCompoundFile('Workbook'), 'unknown-type'],
  ['half a document', aZip('word/document.xml').subarray(0, 120), 'unknown-type'],
  ['macros', aZip('word/document.xml', 'word/vbaProject.bin'), 'macros'],
  ['old macros', aCompoundFile('WordDocument', '_VBA_PROJECT'), 'macros'],
  ['a locked document', aCompoundFile('EncryptedPackage'), 'password'],
])('refuses %s, whatever it is called', (_, bytes, fault) => {
  expect(checkCv({ fileName: 'cv.pdf', bytes })).toEqual({ fault });
});

it('gives a verdict and a harmless name, however the file is damaged or named', () => {
  const whole = aZip('word/document.xml');
  const damage = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { maxLength: 8 });
  const property = fc.property(damage, fc.string({ unit: 'binary' }), (changes, fileName) => {
    const bytes = Buffer.from(whole);
    for (const [at, value] of changes) bytes[at] = value;
    const cv = checkCv({ fileName, bytes });
    if ('fault' in cv) expect(cv.fault).toBe('unknown-type');
    else expect(cv.file_name).toMatch(/^[^./\\\p{Cc}][^/\\"\p{Cc}]*\.docx$/u);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

it.each([
  ['jpeg', 'IMG_0042.jpg', 'image/jpeg'],
  ['png', 'IMG_0042.png', 'image/png'],
  ['webp', 'IMG_0042.webp', 'image/webp'],
] as const)('takes a %s photograph that is called something else', async (format, name, type) => {
  const create = { width: 8, height: 8, channels: 3, background: 'white' } as const;
  const bytes = await sharp({ create }).toFormat(format).toBuffer();
  const stored = { file_name: name, content_type: type };
  expect(checkFile({ fileName: 'IMG_0042.HEIC', bytes })).toMatchObject(stored);
  expect(checkCv({ fileName: 'cv.pdf', bytes })).toEqual({ fault: 'unknown-type' });
});

it.each([
  ["an iPhone's photograph", Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic'), 'notice.heic'],
  ['a PDF of the largest size', aPdf(MAX_FILE_BYTES), 'notice.pdf'],
])('takes %s with a form', (_, bytes, file_name) => {
  expect(checkFile({ fileName: 'notice.jpg', bytes })).toMatchObject({ file_name });
});

it.each([
  ['nothing', Buffer.alloc(0), 'empty'],
  ['one byte too many', aPdf(MAX_FILE_BYTES + 1), 'too-large'],
  ['a film', Buffer.from('\0\0\0\x18ftypmp42\0\0\0\0mp42isom'), 'unknown-type'],
  ['a drawing that can run scripts', Buffer.from('<svg onload="x()"/>'), 'unknown-type'],
  ['a Word file', aZip('word/document.xml'), 'unknown-type'],
])('refuses %s with a form', (_, bytes, fault) => {
  expect(checkFile({ fileName: 'notice.jpg', bytes })).toEqual({ fault });
});
