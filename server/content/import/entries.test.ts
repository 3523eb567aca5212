import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { ndjson, testimonial } from '../../../tests/support/content';
import { readEntries } from './entries';
import { LIMITS } from './limits';

const read = (data: string | Buffer) => readEntries(Buffer.from(data));
const documentsIn = (data: string | Buffer) => read(data).entries.map(({ document }) => document);
const utf16 = (text: string) => Buffer.from(text, 'utf16le');
const pretty = (value: unknown) => JSON.stringify(value, null, 2);

const SAVED_AS: Record<string, (documents: object[]) => string | Buffer> = {
  NDJSON: (all) => ndjson(...all),
  'a BOM and CRLF': (all) => `\ufeff${ndjson(...all).replaceAll('\n', '\r\n')}`,
  'CR alone': (all) => ndjson(...all).replaceAll('\n', '\r'),
  'blank lines and no final newline': (all) =>
    `\n${all.map((one) => JSON.stringify(one)).join('\n \t\n\n')}`,
  'files with BOMs, joined': (all) => all.map((one) => `\ufeff${ndjson(one)}`).join(''),
  "PowerShell's UTF-16": (all) => utf16(`\ufeff${ndjson(...all).replaceAll('\n', '\r\n')}`),
  'UTF-16 with no BOM': (all) => utf16(ndjson(...all)),
  'big-endian UTF-16': (all) => utf16(`\ufeff${ndjson(...all)}`).swap16(),
  'UTF-32': (all) => iconv.encode(ndjson(...all), 'utf-32le', { addBOM: true }),
  'an array under a comment': (all) => `// Testimonials\n${pretty(all)}`,
  'an array on one line': (all) => JSON.stringify(all),
  'an indented array in UTF-16': (all) => utf16(`\ufeff${pretty(all)}`),
  "jq's indented objects": (all) => all.map(pretty).join('\n'),
};

describe('a file as people save it', () => {
  const texts = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.constantFrom('"}]\\', 'प्रिया', 'a\u2028b', '\r\n'),
  );

  test.each(Object.entries(SAVED_AS))('%s gives the same documents', (_name, save) => {
    const sameDocuments = fc.property(fc.array(texts, { minLength: 1, maxLength: 4 }), (all) => {
      const documents = all.map((text, place) => testimonial(`t${place}`, { text }));
      expect(read(save(documents)).problems).toEqual([]);
      expect(documentsIn(save(documents))).toEqual(documents);
    });
    fc.assert(sameDocuments, { seed: 4, numRuns: 30 });
  });

  test.each(Object.entries(SAVED_AS))('%s keeps a page of Hindi', (_name, save) => {
    const documents = [testimonial('a', { text: 'हमें इनकी सेवा बहुत अच्छी लगी। '.repeat(40) })];
    expect(documentsIn(save(documents))).toEqual(documents);
  });

  test.each(['utf-8', 'windows-1252'])(
    'the one accent at the end of a long %s file is kept',
    (encoding) => {
      const plain = Array.from({ length: 500 }, (_, n) =>
        testimonial(`t${n}`, { text: 'a'.repeat(900) }),
      );
      const last = testimonial('last', { text: 'café' });
      expect(documentsIn(iconv.encode(ndjson(...plain, last), encoding)).at(-1)).toEqual(last);
    },
  );

  test('Windows-1252 is read, with a warning', () => {
    const document = testimonial('b', { text: 'D’Souza’s café' });
    const data = iconv.encode(ndjson(testimonial('a'), document), 'windows-1252');
    expect(documentsIn(data)[1]).toEqual(document);
    expect(read(data).problems).toMatchObject([{ level: 'warning', line: 2 }]);
  });

  test('two encodings in one file are refused, not guessed at', () => {
    const line = (id: string) => ndjson(testimonial(id, { text: 'café' }));
    const data = Buffer.concat([Buffer.from(line('a')), Buffer.from(line('b'), 'latin1')]);
    expect(read(data).problems).toMatchObject([{ level: 'error', line: 2 }]);
  });
});

describe('a faulty file', () => {
  test('every bad line is reported, counting the blank ones', () => {
    const data = `${ndjson(testimonial('a'))}\n{"_id": "b", "_type": }\n42\n${ndjson(testimonial('a'))}`;
    expect(read(data).problems).toMatchObject([
      { line: 3, id: 'b', message: expect.stringContaining('Not valid JSON') },
      { line: 4, message: 'A document must be a JSON object.' },
      { line: 5, id: 'a', field: '_id', message: 'Duplicate id: line 1 has it too.' },
    ]);
  });

  test('in an array, the line is that of the fault', () => {
    const data = pretty([testimonial('a'), testimonial('b', { text: 'HERE' })]).replace(
      '"HERE"',
      'here',
    );
    const line = data.split('\n').findIndex((text) => text.includes('here')) + 1;
    expect(read(data).problems).toMatchObject([{ level: 'error', id: 'b', line }]);
  });

  test('an array cut short anywhere is refused', () => {
    const whole = pretty([testimonial('a'), testimonial('b')]);
    for (let length = 1; length < whole.length; length++) {
      expect(read(whole.slice(0, length)).problems).not.toEqual([]);
    }
  });

  test.each([
    ['_id', { _id: 'has space' }],
    ['_id', { _id: 7 }],
    ['_id', { _id: 'x'.repeat(129) }],
    ['_type', { _type: undefined }],
    ['_createdAt', { _createdAt: '2026-02-30T00:00:00Z' }],
    ['hasOwnProperty', { seo: { hasOwnProperty: 1 } }],
  ])('what a dataset would refuse in mid-write is caught first: %s %j', (field, fields) => {
    expect(read(ndjson(testimonial('a', fields))).problems).toMatchObject([
      { level: 'error', field },
    ]);
  });

  test('limits are refused by name', () => {
    const deep = `{"_id":"a","_type":"x","v":${'['.repeat(100_000)}${']'.repeat(100_000)}}`;
    expect(read(deep).problems[0]?.message).toContain('levels deep');
    const large = ndjson(testimonial('a', { text: 'x'.repeat(LIMITS.documentBytes) }));
    expect(read(large).problems[0]?.message).toContain('8 MB');
    const many = '{"_type":"x"}\n'.repeat(LIMITS.documents + 1);
    expect(read(many).problems[0]?.message).toContain('more than 100000 documents');
  });

  test('any bytes give documents or problems, never a crash', () => {
    const noise = fc.oneof(
      fc.uint8Array().map((bytes) => Buffer.from(bytes)),
      fc.string({ unit: fc.constantFrom(...'[]{}",:\\\n/*a1') }),
    );
    const answers = fc.property(noise, (data) => {
      for (const { line } of read(data).problems) expect(line).toBeGreaterThan(0);
    });
    fc.assert(answers, { seed: 4, numRuns: 500 });
  });
});

test("adds missing ids and keys, and leaves out Sanity's own documents", () => {
  const { entries, problems } = read(
    ndjson(
      { _type: 'page', sections: [{ _key: 'mine' }, {}] },
      { _id: '_.groups.a', _type: 'system.group' },
    ),
  );
  expect(entries.map(({ document }) => document)).toEqual([
    { _id: expect.any(String), _type: 'page', sections: [{ _key: 'mine' }, { _key: 'import1' }] },
  ]);
  expect(problems).toMatchObject([{ level: 'warning', line: 2 }]);
});
